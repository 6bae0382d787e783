//! Fuzzes every parser. Run it with `tools/fuzz/run`.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| damhaji::fuzz(input));
