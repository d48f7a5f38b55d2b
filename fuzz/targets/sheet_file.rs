#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| tablewright_harness::hostile::fuzz("sheet_file", data));
