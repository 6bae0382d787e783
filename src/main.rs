//! The `damhaji` program.

/// With thousands of games that pass between threads, glibc's allocator holds a third more.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    damhaji::main()
}
