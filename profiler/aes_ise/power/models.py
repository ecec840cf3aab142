"""What an instruction is taken to draw power for, in the order of plugin/dataflow/power.c."""

MODELS = {
    "weight": "the bits that are set in its result",
    "overwrite": "the bits that flip in the register that it writes",
    "operand1": "the bits that flip on the first operand bus",
    "operand2": "the bits that flip on the second operand bus",
    "result": "the bits that flip on the result bus",
}
