//! A dance is one shuffle of places and one renaming, and neither disturbs the other.
//!
//! Swapping two programs by name is the same as swapping their names, whenever it is done. So each
//! of the two permutations is raised to the billionth power alone, by repeated squaring.

use std::hint::select_unpredictable;

use crate::{Dance, Move};

/// What all the moves come to.
pub struct Effect {
    /// For each place, where its program stood before.
    origins: Vec<usize>,
    /// For each name, which program had it before.
    bearers: Vec<usize>,
}

impl Effect {
    fn of(&Dance { programs, ref moves, .. }: &Dance) -> Self {
        // Places and names index one table, so that every move is a swap and none needs a branch.
        let mut table: [u8; 256] = std::array::from_fn(|index| index as u8);
        // A spin only changes which place counts as the front.
        let (count, mut front) = (programs as u8, 0);
        let wrap = |place: u8| place.min(place.wrapping_sub(count));
        for &step in moves {
            let (Move::Spin(a @ b) | Move::Exchange(a, b) | Move::Partner(a, b)) = step;
            let is_exchange = matches!(step, Move::Exchange(..));
            let index =
                |item: u8| select_unpredictable(is_exchange, wrap(item.wrapping_add(front)), item);
            table.swap(index(a).into(), index(b).into());
            front = wrap(front + count - select_unpredictable(matches!(step, Move::Spin(_)), a, 0));
        }
        let stretch = |first: u8| {
            let entries = &table[first.into()..][..programs];
            entries.iter().map(|&entry| usize::from(entry - first)).collect()
        };
        let mut effect = Self { origins: stretch(0), bearers: stretch(b'a') };
        effect.origins.rotate_left(front.into());
        effect
    }
}

fn power(permutation: &[usize], exponent: u64) -> Vec<usize> {
    if exponent == 0 {
        return (0..permutation.len()).collect();
    }
    let half = power(permutation, exponent / 2);
    let twice = half.iter().map(|&index| half[index]);
    twice.map(|index| if exponent % 2 == 1 { permutation[index] } else { index }).collect()
}

pub fn order_after(dance: &Dance, dances: u64) -> String {
    let Effect { origins, bearers } = dance.effect.get_or_init(|| Effect::of(dance));
    let mut names = vec![b'a'; bearers.len()];
    for (name, bearer) in (b'a'..).zip(power(bearers, dances)) {
        names[bearer] = name;
    }
    power(origins, dances).into_iter().map(|origin| char::from(names[origin])).collect()
}
