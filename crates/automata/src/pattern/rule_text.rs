//! Rules as Golly writes them.

use std::fmt;
use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit0, one_of, space0, u32};
use nom::combinator::{all_consuming, opt};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser};

use super::error::{Error, Fault, quote};
use crate::{Automaton, Lattice, Rule, Topology};

/// Reads a rule as Golly writes it.
///
/// ```
/// use advent_automata::{Automaton, Lattice};
///
/// let hexes: Automaton = "12/2h:t30,20".parse()?;
/// assert_eq!(hexes.lattice, Lattice::Six);
/// assert_eq!(hexes.to_string(), "B2/S12H:T30,20");
/// # Ok::<(), advent_automata::pattern::Error>(())
/// ```
impl FromStr for Automaton {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text.trim()).map_err(|fault| fault.locate(text))
    }
}

pub(super) fn read(text: &str) -> Result<Automaton, Fault<'_>> {
    let refuse = |why: &str| Fault::new(text, format!("unsupported rule {}: {why}", quote(text)));
    let (head, grid) = text.split_once(':').map_or((text, None), |(head, grid)| (head, Some(grid)));

    let (_, ((born, survives), suffix)) = all_consuming((counts, opt(one_of("HhVv"))))
        .parse_complete(head)
        .map_err(|_| refuse("expected birth and survival counts, as in B3/S23, 23/3 or B2/S34H"))?;
    let lattice = match suffix {
        Some('H' | 'h') => Lattice::Six,
        Some(_) => Lattice::Four,
        None => Lattice::Eight,
    };
    let [born, survives] =
        [born, survives].map(|digits| digits.bytes().map(|digit| digit - b'0').collect::<Vec<_>>());
    if born.iter().chain(&survives).any(|&count| usize::from(count) > lattice.degree()) {
        return Err(refuse(&format!("a cell has only {} neighbours", lattice.degree())));
    }

    let topology = match grid.map(|grid| all_consuming(topology).parse_complete(grid)) {
        None => Topology::Unbounded,
        Some(Ok((_, topology))) => topology,
        Some(Err(_)) => {
            return Err(refuse("expected a torus :Tw,h or a plane :Pw,h, with sides below 2^32"));
        }
    };
    Ok(Automaton { rule: Rule::new().born(&born).survives(&survives), lattice, topology })
}

/// The digits for birth and for survival.
fn counts(text: &str) -> IResult<&str, (&str, &str)> {
    // As in `B3/23`, the second letter may be left out.
    let after = |letter| {
        let marked = preceded(opt(one_of("/_")), preceded(tag_no_case(letter), digit0));
        alt((marked, preceded(char('/'), digit0)))
    };
    let first = |letter| preceded(tag_no_case(letter), digit0);
    let swap = |(survives, born)| (born, survives);
    alt((
        tag_no_case("Life").map(|_| ("3", "23")),
        (first("B"), opt(after("S")).map(Option::unwrap_or_default)),
        (first("S"), opt(after("B")).map(Option::unwrap_or_default)).map(swap),
        separated_pair(digit0, char('/'), digit0).map(swap),
    ))
    .parse_complete(text)
}

fn topology(text: &str) -> IResult<&str, Topology> {
    let (rest, (kind, width, height)) =
        (one_of("TtPp"), u32, opt(preceded((char(','), space0), u32))).parse_complete(text)?;
    let topology = match (kind, height.unwrap_or(width)) {
        (_, 0) if width == 0 => Topology::Unbounded,
        ('T' | 't', height) => Topology::Torus { width, height },
        (_, height) => Topology::Bounded { width, height },
    };
    Ok((rest, topology))
}

/// The rule as Golly writes it.
impl fmt::Display for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, alive) in [("B", false), ("/S", true)] {
            f.write_str(label)?;
            (0..=self.lattice.degree())
                .filter(|&count| self.rule.next(alive, count))
                .try_for_each(|count| write!(f, "{count}"))?;
        }
        f.write_str(match self.lattice {
            Lattice::Eight => "",
            Lattice::Four => "V",
            Lattice::Six => "H",
        })?;
        match self.topology {
            Topology::Unbounded => Ok(()),
            Topology::Bounded { width, height } => write!(f, ":P{width},{height}"),
            Topology::Torus { width, height } => write!(f, ":T{width},{height}"),
        }
    }
}
