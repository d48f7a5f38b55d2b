//! Dice notation: its rolls and its exact odds, from one parser.
//!
//! A [`Notation`] is any expression. A [`Roller`] rolls it, from a seed that the caller supplies:
//!
//! ```
//! use tablewright_core::{Limits, dice::{Notation, Roller}};
//!
//! let limits = Limits::default();
//! let stats = Notation::parse("6x 4d6 drop lowest", &limits)?;
//! assert_eq!(stats.to_string(), "6x 4d6dl1");
//!
//! // Real rolls need a seed from the operating system.
//! let mut roller = Roller::from_seed([7; 32]);
//! for roll in roller.roll(&stats, &limits)? {
//!     assert!((3..=18).contains(&roll.total));
//!     println!("{roll}"); // 4d6dl1 (6, ~~2~~, 3, 5) = 14
//! }
//! # Ok::<(), tablewright_core::dice::Error>(())
//! ```
//!
//! [`Odds`] are computed, never sampled:
//!
//! ```
//! use tablewright_core::{Limits, dice::{Notation, Odds}};
//!
//! let limits = Limits::default();
//! let odds = |text| Odds::of(&Notation::parse(text, &limits)?, &limits);
//!
//! let two_dice = odds("2d6")?;
//! assert_eq!(two_dice.at_least(7).to_string(), "58.33%");
//! assert_eq!(odds("1d6!")?.max(), None);
//!
//! let [win, _tie, _lose] = odds("1d20+5")?.versus(&odds("1d20+3")?);
//! assert_eq!(win.to_string(), "57.25%");
//! # Ok::<(), tablewright_core::dice::Error>(())
//! ```
//!
//! An [`Error`] points at its place, and offers each meaning of what is ambiguous:
//!
//! ```
//! use tablewright_core::{Limits, dice::Notation};
//!
//! let error = Notation::parse("4d6r1", &Limits::default()).unwrap_err();
//! assert_eq!(error.span, Some(3..5));
//! assert_eq!(error.readings[1].expression, "4d6rr1");
//! ```

pub use tablewright_dice::{Chance, Error, ErrorKind, Notation, Odds, Reading, Roll, Roller};
