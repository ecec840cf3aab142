"""Worked examples from the standards: a message, its ciphertext and its tag."""

from oracle import Message

Example = tuple[Message, bytes, bytes]


def example(
    mode: str, key: str, iv: str, aad: str, text: str, cipher: str, tag: str = "", bits: int = 0
) -> Example:
    fields = [bytes.fromhex(field) for field in (key, iv, aad, text)]
    message = Message(mode, *fields, tag_len=len(tag) // 2, bits=bits)
    return message, bytes.fromhex(cipher), bytes.fromhex(tag)


def counting(first: int, count: int) -> str:
    return bytes(range(first, first + count)).hex()


KEY = "2b7e151628aed2a6abf7158809cf4f3c"
IV = counting(0, 16)
TEXT = "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51"
KEK = "5840df6e29b02af1ab493b705bf16ea1ae8338f4dcc176a8"
ZEROS = "00" * 16

# fmt: off
EXAMPLES = [
    # SP 800-38A, appendix F
    example("ecb", KEY, "", "", TEXT,
            "3ad77bb40d7a3660a89ecaf32466ef97f5d3d58503b9699de785895a96fdbaaf"),
    example("cbc", KEY, IV, "", TEXT,
            "7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2"),
    example("cfb1_bits", KEY, IV, "", "6bc1", "68b3", bits=16),
    example("cfb8", KEY, IV, "", TEXT[:36], "3b79424c9c0dd436bace9e0ed4586a4f32b9"),
    example("cfb128", KEY, IV, "", TEXT,
            "3b3fd92eb72dad20333449f8e83cfb4ac8a64537a0b3a93fcde3cdad9f1ce58b"),
    example("ofb", KEY, IV, "", TEXT,
            "3b3fd92eb72dad20333449f8e83cfb4a7789508d16918f03f53c52dac54ed825"),
    example("ctr", KEY, counting(0xF0, 16), "", TEXT,
            "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"),
    # RFC 3962, appendix B
    example("cbc_cs3", b"chicken teriyaki".hex(), ZEROS, "", b"I would like the ".hex(),
            "c6353568f2bf8cb4d8a580362da7ff7f97"),
    # IEEE 1619, vectors 2 and 15
    example("xts", "11" * 16 + "22" * 16, "33" * 5 + "00" * 11, "", "44" * 32,
            "c454185e6a16936e39334038acef838bfb186fff7480adc4289382ecd6d394f0"),
    example("xts", "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0bfbebdbcbbbab9b8b7b6b5b4b3b2b1b0",
            "9a78563412" + "00" * 11, "", counting(0, 17), "6c1625db4671522d3d7599601de7ca09ed"),
    # The GCM specification, test cases 1 and 2
    example("gcm", ZEROS, "00" * 12, "", "", "", "58e2fccefa7e3061367f1d57a4e7455a"),
    example("gcm", ZEROS, "00" * 12, "", ZEROS, "0388dace60b6a392f328c2b971b2fe78",
            "ab6e47d42cec13bdf53a67b21257bddf"),
    # SP 800-38C, examples 1 and 2
    example("ccm", counting(0x40, 16), counting(0x10, 7), counting(0, 8), counting(0x20, 4),
            "7162015b", "4dac255d"),
    example("ccm", counting(0x40, 16), counting(0x10, 8), counting(0, 16), counting(0x20, 16),
            "d2a1f0e051ea5f62081a7792073d593d", "1fc64fbfaccd"),
    # RFC 4493, section 4
    example("cmac", KEY, "", "", "", "", "bb1d6929e95937287fa37d129b756746"),
    example("cmac", KEY, "", TEXT[:32], "", "", "070a16b46b4d4144f79bdd9dd04a287c"),
    # RFC 3394, section 4.1, and RFC 5649, section 6
    example("kw", IV, "", "", "00112233445566778899aabbccddeeff",
            "1fa68b0a8112b447aef34bd8fb5a7b829d3e862371d2cfe5"),
    example("kwp", KEK, "", "", "c37b7e6492584340bed12207808941155068f738",
            "138bdeaa9b8fa7fc61f97742e72248ee5ae6ae5360d1ae6a5f54f373fa543b6a"),
    example("kwp", KEK, "", "", "466f7250617369", "afbeb0f07dfbf5419200f2ccb50bb24f"),
    # RFC 7253, appendix A
    example("ocb", IV, "bbaa99887766554433221100", "", "", "", "785407bfffc8ad9edcc5520ac9111ee6"),
    example("ocb", IV, "bbaa99887766554433221101", counting(0, 8), counting(0, 8),
            "6820b3657b6f615a", "5725bda0d3b4eb3a257c9af1f8f03009"),
    # RFC 5297, appendix A.1
    example("siv", "fffefdfcfbfaf9f8f7f6f5f4f3f2f1f0" + counting(0xF0, 16), "", counting(0x10, 24),
            "112233445566778899aabbccddee", "40c02b9690c4dc04daef7f6afe5c",
            "85632d07c6e8f37f950acd320a2ecc93"),
    # RFC 8452, appendix C; the counter of the last one wraps
    example("gcm_siv", "01" + "00" * 15, "03" + "00" * 11, "", "", "",
            "dc20e2d83f25705bb49e439eca56de25"),
    example("gcm_siv", "01" + "00" * 15, "03" + "00" * 11, "", "0100000000000000",
            "b5d839330ac7b786", "578782fff6013b815b287c22493a364c"),
    example("gcm_siv", ZEROS * 2, "00" * 12, "", ZEROS + "4db923dc793ee6497c76dcc03a98e108",
            "f3f80f2cf0cb2dd9c5984fcda908456cc537703b5ba70324a6793a7bf218d3ea",
            "ffffffff000000000000000000000000"),
]
# fmt: on
