//! Mines puzzles: `cargo run --release --features training --example mine -- --help`.

fn main() -> std::io::Result<()> {
    damhaji::mine()
}
