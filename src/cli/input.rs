//! Reads a command's input file, within a limit on its size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// `-` is standard input.
pub(super) fn read_text(file: &Path, most_mib: u64) -> Result<String> {
    let bytes = read(file, most_mib).with_context(|| format!("cannot read {}", file.display()))?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled {
        eprintln!("damhaji: the file is not all UTF-8, so some letters became �; save it as UTF-8");
    }
    Ok(text.into_owned())
}

fn read(file: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let limit = most_mib << 20;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "a file has at most {most_mib} MiB");
    Ok(bytes)
}
