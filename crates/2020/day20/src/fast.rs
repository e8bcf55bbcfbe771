//! Tiles and the picture as rows of bits.
//!
//! A hash table of borders gives the tiles that could go next. Real borders match only their true
//! neighbours, so the search never goes back, but it can. It finds every arrangement, and a part has
//! an answer when they all agree on it.
//!
//! Shifting the picture by each of the monster's cells and keeping what is common finds all the
//! monsters at once. It is the monster that is turned, being smaller.

mod fitting;
mod picture;
mod tiles;

use advent_puzzle::{Error, Result};
use itertools::Itertools;
use picture::Picture;
use tiles::{Placed, Tiles};

use crate::{Jigsaw, Sighting};

pub fn corner_product(jigsaw: &Jigsaw) -> Result<u128> {
    let product = |arrangement: &Vec<Placed>| {
        let id = |&place: &usize| u128::from(jigsaw.tiles[arrangement[place].tile()].id);
        jigsaw.corners().iter().map(id).product()
    };
    let arrangements = fitting::arrangements(&Tiles::new(jigsaw), jigsaw.across)?;
    let agreed = arrangements.iter().map(product).all_equal_value();
    agreed.map_err(|_| Error::new("the tiles fit together in several ways, with different corners"))
}

/// What shows in each arrangement, held each of the eight ways.
pub fn sightings(jigsaw: &Jigsaw) -> Result<Vec<Sighting>> {
    let tiles = Tiles::new(jigsaw);
    let arrangements = fitting::arrangements(&tiles, jigsaw.across)?;
    let pictures = arrangements.iter().map(|laid| Picture::join(&tiles, laid, jigsaw.across));
    Ok(pictures.flat_map(|picture| picture.sightings()).collect())
}
