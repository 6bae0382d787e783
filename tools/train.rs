//! Trains Sang Kancil: `cargo run --release --features training --example train -- --help`.

fn main() -> std::io::Result<()> {
    damhaji::animals::train()
}
