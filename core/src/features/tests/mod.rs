//! What holds for all the features together.

#[expect(
    dead_code,
    reason = "it is here to keep the manual's example compiling"
)]
mod square;
mod tables;
#[expect(
    dead_code,
    reason = "it is here to keep the manual's example compiling"
)]
mod tally;
