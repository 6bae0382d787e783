//! Databases written by earlier releases. Each must open, whole, for ever.

use std::fs;

use tempfile::TempDir;

use crate::{command, finish};

#[test]
fn format_1_opens() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/terminal.sqlite"), include_bytes!("format-1.sqlite"))
        .unwrap();
    let ran = finish(&mut command(folder.path(), &["play"]), "c3xe5\n/go 2\n/dam board\n/go 3\n");
    for kept in ["Huffing h6.", "Player: huff h6 c3xe5", "There is no game here", "Player: j8-k7"] {
        assert!(ran.out.contains(kept), "{kept} in {}{}", ran.out, ran.err);
    }
}
