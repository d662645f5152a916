"""compare.py ORRERY FOLDER: times Orrery and its peers, turn about, and prints tables.

The hall's pictures are left in FOLDER. A renderer that draws black still has a time, so the last
column says how closely the two agree.
"""
import json
import os
import re
import statistics
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

import make_hall

HERE = Path(__file__).resolve().parent
ROUNDS = 3
FRAMES = "20"
MOST_FILAMENT_LIGHTS = 256  # Past this it draws black.


def build_filament_bench(folder: Path) -> Path:
    program = folder / "filament_bench"
    libraries = ["filament", "filament_gltfio", "filament_gltfio_core", "filament_backend",
                 "filament_utils", "stb"]
    subprocess.run(["clang++", f"@{HERE / 'compile_flags.txt'}", str(HERE / "filament_bench.cpp"),
                    "-o", str(program), *(f"-l{name}" for name in libraries)], check=True)
    return program


def median_frame(printed: str) -> float:
    return statistics.median(map(float, re.findall(r"@frame (\S+)", printed)))


def time_filament(program: Path, hall: Path, picture: Path) -> float:
    # With framebuffer fetch, Filament's colour-grading pass draws garbage on llvmpipe 22.3.
    environment = {**os.environ, "MESA_EXTENSION_OVERRIDE": "-GL_EXT_shader_framebuffer_fetch"}
    printed = subprocess.check_output(
        ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24", program, hall, picture, FRAMES],
        env=environment, text=True)
    return median_frame(printed)


def time_orrery(orrery: Path, hall: Path, picture: Path) -> float:
    printed = subprocess.check_output([orrery, "bench", hall, "--quality", "bare", "--size",
                                       "1280x720", "--frames", FRAMES, "-o", picture, "--json"])
    return float(json.loads(printed)["ms_per_frame"])


def psnr(first: Path, second: Path) -> float:
    a, b = (np.asarray(Image.open(file).convert("RGB"), dtype=float) for file in (first, second))
    return float(10 * np.log10(255 ** 2 / max(float(np.mean((a - b) ** 2)), 1e-12)))


def time_swarm(orrery: Path, *settings: str) -> float:
    """Update plus cull. The picture is small, since drawing it is not what is timed."""
    options = [word for setting in settings for word in ("--set", setting)]
    report = json.loads(subprocess.check_output(
        [orrery, "bench", "swarm", "--quality", "bare", "--size", "160x90", "--frames", "9",
         "--json", *options]))
    return float(report["update_ms"] + report["cull_ms"])


def compare_swarms(orrery: Path, folder: Path) -> None:
    osg = folder / "osg_bench"
    subprocess.run(["g++", "-std=c++20", "-O2", HERE / "osg_bench.cpp", "-o", osg, "-losgUtil",
                    "-losg", "-lOpenThreads"], check=True)
    print("| Layout | Orrery, ms | OpenSceneGraph, ms | Ratio | A million nodes | Still nodes |\n"
          "|---|---|---|---|---|---|")
    for layout in ("flat", "tree"):
        rounds = [(time_swarm(orrery, f"layout={layout}"),
                   median_frame(subprocess.check_output([osg, layout, FRAMES], text=True)),
                   time_swarm(orrery, f"layout={layout}", "count=1000000"),
                   time_swarm(orrery, f"layout={layout}", "moving=off")) for _ in range(ROUNDS)]
        ours, theirs, million, still = (statistics.median(each[i] for each in rounds)
                                        for i in range(4))
        print(f"| `{layout}` | {ours:.1f} | {theirs:.1f} | {theirs / ours:.1f}× | "
              f"{million / ours:.1f}× as long | {still / ours:.2f}× |", flush=True)


def compare_halls(orrery: Path, folder: Path) -> None:
    filament = build_filament_bench(folder)
    print("| Lights | Orrery, ms | Filament, ms | Ratio | Agreement |\n|---|---|---|---|---|")
    for lights in (16, 250, 4096):
        hall = folder / f"hall-{lights}.glb"
        hall.write_bytes(make_hall.build(lights)[0])
        ours, theirs = folder / f"orrery-{lights}.png", folder / f"filament-{lights}.png"
        our_times, their_times = [], []
        for _ in range(ROUNDS):
            our_times.append(time_orrery(orrery, hall, ours))
            if lights <= MOST_FILAMENT_LIGHTS:
                their_times.append(time_filament(filament, hall, theirs))

        our_time = statistics.median(our_times)
        if their_times:
            their_time = statistics.median(their_times)
            rest = (f"{their_time:.0f} | {their_time / our_time:.1f}× | "
                    f"{psnr(ours, theirs):.1f} dB with Filament")
        else:
            subprocess.run([orrery, "render", hall, "--quality", "bare", "-o", folder / "naive.png",
                            "--set", "lighting=naive"], check=True)
            rest = f"not run | | {psnr(ours, folder / 'naive.png'):.1f} dB with `lighting=naive`"
        print(f"| {lights} | {our_time:.0f} | {rest} |", flush=True)


if __name__ == "__main__":
    program, scratch = (Path(argument).resolve() for argument in sys.argv[1:3])
    scratch.mkdir(parents=True, exist_ok=True)
    compare_halls(program, scratch)
    print()
    compare_swarms(program, scratch)
