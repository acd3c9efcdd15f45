//! Finds the peers, or fetches them into the build's folder. Nothing is installed on the system.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;

const PACKAGES: [&str; 2] = ["sgt-puzzles", "qqwing"];

/// Where the peers and all output go.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers")
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|cause| format!("cannot run {command:?}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// A program of Debian's `sgt-puzzles` or `qqwing`, set to hand over each line as soon as it has it.
pub fn debian(program: &str) -> Result<Command> {
    let mut command = Command::new("stdbuf");
    command.arg("--output=L");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut places = std::env::split_paths(&path).chain(["/usr/games".into()]).map(|place| place.join(program));
    if let Some(installed) = places.find(|file| file.is_file()) {
        command.arg(installed);
        return Ok(command);
    }
    let root = folder().join("debian");
    let unpacked =
        || ["usr/games", "usr/bin"].iter().map(|place| root.join(place).join(program)).find(|file| file.is_file());
    if unpacked().is_none() {
        unpack(&root).map_err(|cause| format!("{program} is not on the PATH, and fetching it failed: {cause}"))?;
    }
    command.arg(unpacked().ok_or(format!("the packages have no {program}"))?);
    command.env("LD_LIBRARY_PATH", root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH)));
    Ok(command)
}

/// The packages, and those of their libraries that the system lacks.
fn unpack(root: &Path) -> Result<()> {
    eprintln!("Fetching {}.", PACKAGES.join(" and "));
    let plan = ["install", "--simulate", "--reinstall", "--no-install-recommends"];
    let plan = output_of(Command::new("apt-get").args(plan).args(PACKAGES))?;
    let wanted = plan.lines().filter_map(|line| line.strip_prefix("Inst ")?.split(' ').next());
    let downloads = tempfile::tempdir_in(folder())?;
    output_of(Command::new("apt-get").arg("download").args(wanted).current_dir(&downloads))?;
    for package in downloads.path().read_dir()? {
        output_of(Command::new("dpkg-deb").arg("--extract").arg(package?.path()).arg(root))?;
    }
    Ok(())
}

/// A script of this folder, run in an environment of its own that has the peers from PyPI.
pub fn python(script: &str) -> Result<Command> {
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers");
    let environment = folder().join("venv");
    let (python, receipt) = (environment.join("bin/python"), environment.join("requirements.txt"));
    let requirements = scripts.join("requirements.txt");
    if std::fs::read(&receipt).ok() != Some(std::fs::read(&requirements)?) {
        eprintln!("Fetching the Python peers.");
        output_of(Command::new("python3").args(["-m", "venv"]).arg(&environment))?;
        output_of(Command::new(&python).args(["-m", "pip", "install", "--requirement"]).arg(&requirements))?;
        // Its dependencies only draw, and need C libraries to build.
        output_of(Command::new(&python).args(["-m", "pip", "install", "--no-deps", "genxword==2.2.0"]))?;
        std::fs::copy(requirements, receipt)?;
    }
    let mut command = Command::new(python);
    command.arg(scripts.join(script));
    // NumPy's idle threads would be charged to the peer.
    command.env("OPENBLAS_NUM_THREADS", "1");
    Ok(command)
}
