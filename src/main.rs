//! The `tablewright` program.

fn main() -> std::process::ExitCode {
    tablewright::run()
}
