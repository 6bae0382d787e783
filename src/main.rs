//! The `damhaji` program.

fn main() -> std::process::ExitCode {
    damhaji::main()
}
