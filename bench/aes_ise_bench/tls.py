"""TLS records through Debian's own OpenSSL, with its ciphers and with the provider's."""

from dataclasses import dataclass, replace

from aes_ise import prefix
from aes_ise.errors import AesIseError
from aes_ise.profiling.measure import measure
from aes_ise.timing.models import Model
from aes_ise_bench import catalogue
from aes_ise_bench.jobs import Settings, data_file
from aes_ise_bench.rows import Record
from aes_ise_bench.tables import Table

LENGTHS = (64, 1400, 16384)
MOST_BYTES = 16384
UNIT_SETS = ("aesenc", "aesenc,clmul", "sbox4s,mixcol4s", "sbox4s,mixcol4s,clmul")
USUAL_MHZ = 400.0

GCM, CCM, CHACHA = "AES-128-GCM", "AES-128-CCM", "ChaCha20-Poly1305"
SUITES = {
    "1.3": {
        GCM: "TLS_AES_128_GCM_SHA256",
        CCM: "TLS_AES_128_CCM_SHA256",
        CHACHA: "TLS_CHACHA20_POLY1305_SHA256",
    },
    "1.2": {GCM: "PSK-AES128-GCM-SHA256", CCM: "PSK-AES128-CCM", CHACHA: "PSK-CHACHA20-POLY1305"},
}
STOCK = "none"


@dataclass(frozen=True)
class Case:
    tls: str
    cipher: str
    units: str
    """Without any, the provider is not loaded."""
    record_bytes: int


def is_installed() -> bool:
    return (prefix.root() / "share/aes-ise/bench/tls").exists()


def cases_of(unit_sets: list[frozenset[str]], lengths: list[int]) -> list[Case]:
    """CCM is there for the sets in which GCM's hash has no unit."""
    for length in lengths:
        if not 0 < length <= MOST_BYTES:
            raise AesIseError(f"--length {length}: a TLS record has 1 to {MOST_BYTES:,} bytes")
    ciphers = [(GCM, STOCK), (CHACHA, STOCK)]
    for units in filter(None, unit_sets or map(catalogue.unit_set, UNIT_SETS)):
        names = [GCM] if "clmul" in units else [GCM, CCM]
        ciphers += [(name, catalogue.unit_list(units)) for name in names]
    return [
        Case(tls, *each, n) for tls in SUITES for n in lengths for each in dict.fromkeys(ciphers)
    ]


def _cycles(settings: Settings, model: Model, case: Case) -> tuple[int, int]:
    """To send a record, and to receive one."""
    configuration = "/dev/null" if case.units == STOCK else "/etc/ssl/aes-ise.cnf"
    result = measure(
        data_file("tls"),
        [case.tls, SUITES[case.tls][case.cipher], str(case.record_bytes)],
        model=model,
        units=case.units,
        limits=settings.limits,
        sysroot=prefix.installed("mipsel-linux-gnu/root"),
        environment={"OPENSSL_CONF": configuration},
    )
    if result.status:
        raise AesIseError(f"wrong result from {case}; exit status {result.status}")
    calls = {
        function.name: function.total_cycles - function.cycles for function in result.functions
    }
    if case.units != STOCK and "OSSL_provider_init" not in calls:
        raise AesIseError(f"OpenSSL did not load the provider for {case}")
    return calls["bench_send"], calls["bench_receive"]


def measure_cases(settings: Settings, model: Model, cases: list[Case], mhz: float) -> list[Record]:
    if not is_installed():
        raise AesIseError("--tls needs the Linux root; run ./build.sh linux")
    measured = settings.each(lambda case: _cycles(settings, model, case), cases, "Measuring")
    cycles = dict(zip(cases, measured, strict=True))

    def gain(case: Case, over: str) -> float:
        return round(sum(cycles[replace(case, cipher=over, units=STOCK)]) / sum(cycles[case]), 2)

    return [
        {
            "cpu": model.name,
            **vars(case),
            "send_cycles": send,
            "receive_cycles": receive,
            "mhz": mhz,
            "mbit_per_s": round(8 * case.record_bytes * mhz / ((send + receive) / 2), 1),
            "speedup_over_gcm": gain(case, GCM),
            "speedup_over_chacha": gain(case, CHACHA),
        }
        for case, (send, receive) in cycles.items()
    ]


def tables_of(records: list[Record]) -> list[Table]:
    header = ["cipher", "units", "cycles to send", "cycles to receive"]
    header += [f"Mbit/s at {records[0]['mhz']:g} MHz", "times stock GCM", "times ChaCha20"]
    keys = "send_cycles", "receive_cycles", "mbit_per_s", "speedup_over_gcm", "speedup_over_chacha"
    tables: dict[str, Table] = {}
    for record in records:
        title = (
            f"TLS {record['tls']} on {record['cpu']}, records of {record['record_bytes']:,} bytes"
        )
        units = "none, stock" if record["units"] == STOCK else record["units"]
        table = tables.setdefault(title, Table(title, header, key_columns=2))
        table.rows.append([record["cipher"], units, *(record[key] for key in keys)])
    table.notes = [
        "The cycles are those of one SSL_write and one SSL_read in Debian's OpenSSL, without the"
        " kernel or the network. The rate and the gains are for the mean of the two. OpenSSL's own"
        " ciphers checked every record."
    ]
    return list(tables.values())
