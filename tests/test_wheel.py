import json
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

from tests.helpers import ROOT, write


def test_the_wheel_installs_elsewhere_and_builds_and_grades():
    for name in ("generator", "templates", "problem_banks"):
        shutil.copytree(ROOT / name, f"source/{name}", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, "source")
    sources = [path for path in Path("source").glob("*/**/*") if path.is_file()]
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", "dist", "source"], check=True, capture_output=True
    )
    (wheel,) = Path("dist").iterdir()
    assert sum(name.startswith("slopewise/") for name in zipfile.ZipFile(wheel).namelist()) == len(sources)
    shutil.rmtree("source")

    venv.create("elsewhere", with_pip=True)
    subprocess.run(["elsewhere/bin/pip", "install", "-q", "--no-compile", wheel], check=True, capture_output=True)
    formats = "html,md,practice,moodle,canvas,qti21,blackboard,scorm"
    subprocess.run(
        ["elsewhere/bin/slopewise", "build", "final_exam", "--format", formats], check=True, capture_output=True
    )
    paper = json.loads(Path("output/final_exam/instructor/key.json").read_bytes())["papers"][0]
    responses = write("r.csv", f"paper,1b\n{paper['code']},{paper['problems'][0]['parts'][1]['answer']}\n")
    (result,) = json.loads(
        subprocess.check_output(["elsewhere/bin/slopewise", "grade", "output/final_exam", responses, "--json"])
    )
    assert result["score"] == 1
