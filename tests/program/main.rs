//! The program's commands, run from a folder of their own with no token.

mod endgames;
mod event;
mod hub;
mod layers;
mod pdn;
mod review;
mod settings;
mod stored;
mod terminal;
mod tools;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Ran {
    succeeded: bool,
    out: String,
    err: String,
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damhaji"));
    command.args(arguments).env_clear().env("DAMHAJI_DATA", "data").current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A program that refuses to start has closed its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let err = text(output.stderr);
    // The bot survives a panic with an apology, so only its log shows one.
    assert!(!err.contains("panicked"), "{err}");
    Ran { succeeded: output.status.success(), out: text(output.stdout), err }
}

fn run(arguments: &[&str], input: &str) -> Ran {
    finish(&mut command(TempDir::new().unwrap().path(), arguments), input)
}
