"""check_shaders.py BUILD_FOLDER FILE...: runs glslangValidator on every variant of each shader."""
import itertools
import re
import sys
import tempfile
from functools import partial
from pathlib import Path

from check_cache import Check, complaints_of, output_of, run_checks

VARIANTS_PER_RUN = 256  # Starting the validator costs more than checking a variant.


def validate(file: Path, text: str, variants: list[tuple[str, ...]]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for defined in variants:
            variant = text
            for option in defined:
                variant = variant.replace(f"#undef {option}\n", f"#define {option}\n", 1)
            paths.append(Path(folder) / "+".join([*defined, file.name]))
            paths[-1].write_text(variant, encoding="utf-8")
        complaints = complaints_of("glslangValidator", *paths)
    errors = [line for line in complaints.splitlines() if line.startswith("ERROR")]
    return complaints and "\n".join([f"{file}, as expand_shader prints it:", *errors[:4]])


def main(build: Path, files: list[Path]) -> int:
    version = output_of("glslangValidator", "--version")
    checks = []
    total = 0
    for file in files:
        text = output_of(build / "bin" / "expand_shader", file)
        options = re.findall(r"^#undef (\w+)$", text, re.MULTILINE)
        variants = [chosen for count in range(len(options) + 1)
                    for chosen in itertools.combinations(options, count)]
        total += len(variants)
        for start in range(0, len(variants), VARIANTS_PER_RUN):
            some = variants[start:start + VARIANTS_PER_RUN]
            checks.append(Check(f"{version}{some}{text}", partial(validate, file, text, some)))
    print(f"{total} variants of {len(files)} shaders, in {len(checks)} batches")
    return run_checks(checks)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))
