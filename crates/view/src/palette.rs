//! The colours on screen. A pixel is an ink: an index into one table of at most 256 colours.

use std::cell::Cell;

use advent_puzzle::show::Colour;

/// The colours in which the cells are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Bright green on deep red.
    #[default]
    Festive,
    /// Amber on deep blue.
    Ocean,
}

pub type Rgb = [u8; 3];

/// In a GIF, a pixel that stays as it was.
pub const UNCHANGED: u8 = 0;
/// What lies around and between the cells.
pub const PAGE: u8 = 1;

/// The commonest colours come first, as a GIF's codes are only as long as its highest ink needs.
pub fn ink(colour: Colour) -> u8 {
    match colour {
        Colour::Dark => 2,
        Colour::Red => 3,
        Colour::Green => 4,
        Colour::White => 5,
        Colour::Grey => 6,
        Colour::Blue => 7,
        Colour::Gold => 8,
        Colour::Glow(level) => 9 + level.min(9),
    }
}

pub struct Inks {
    pub colours: Vec<Rgb>,
    /// The nearest ink to each colour of five bits a channel, or 0 until it is asked for.
    nearest: Vec<Cell<u8>>,
}

impl Inks {
    pub fn new(palette: Palette) -> Self {
        let rgb = |code: u32| [16, 8, 0].map(|shift| (code >> shift) as u8);
        let (page, dark, white, grey) = (0x000a_0a16, 0x001b_1e33, 0x00f6_f6ff, 0x005b_617c);
        let ([red, green, blue, gold], glow) = match palette {
            Palette::Festive => (
                [0x009e_1624, 0x006f_e078, 0x003c_8cf0, 0x00ff_c838],
                [0x0010_1638, 0x0015_3c78, 0x0017_7c9c, 0x0045_d6b4],
            ),
            Palette::Ocean => (
                [0x001c_46a8, 0x00ff_be46, 0x00b0_68e0, 0x008c_f4ec],
                [0x001e_1036, 0x0058_1c6c, 0x00b0_3a62, 0x00fa_8c3c],
            ),
        };
        let named = [dark, red, green, white, grey, blue, gold].map(rgb);
        let mut colours = vec![rgb(page); 2];
        colours.extend(named);
        for pair in glow.map(rgb).windows(2) {
            colours.extend((0..3).map(|third| mix(pair[0], pair[1], f64::from(third) / 3.0)));
        }
        colours.push(rgb(glow[3]));
        // Blends, for pixels that several cells share.
        for (index, &from) in named.iter().enumerate() {
            for &to in &named[..index] {
                colours.extend((1..8).map(|eighth| mix(from, to, f64::from(eighth) / 8.0)));
            }
        }
        Self { colours, nearest: vec![Cell::new(0); 1 << 15] }
    }

    pub fn rgb(&self, ink: u8) -> Rgb {
        self.colours[usize::from(ink)]
    }

    pub fn nearest(&self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &channel| key << 5 | usize::from(channel >> 3));
        if self.nearest[key].get() == 0 {
            let centre = colour.map(|channel| channel & !7 | 4);
            let inks = PAGE..self.colours.len() as u8;
            let best = inks.min_by_key(|&ink| difference(centre, self.rgb(ink)));
            self.nearest[key].set(best.unwrap_or(PAGE));
        }
        self.nearest[key].get()
    }
}

/// The colour that is `share` of the way from `from` to `to`.
pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|i| (f64::from(from[i]) * (1.0 - share) + f64::from(to[i]) * share + 0.5) as u8)
}

pub fn difference(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance plus the flare term of the usual contrast ratio.
    fn brightness(inks: &Inks, colour: Colour) -> f64 {
        let light = inks.rgb(ink(colour)).map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 0.05
    }

    #[test]
    fn brightness_alone_tells_green_from_red_and_one_glow_from_the_next() {
        for inks in [Palette::Festive, Palette::Ocean].map(Inks::new) {
            assert!(inks.colours.len() <= 256);
            assert!(brightness(&inks, Colour::Green) / brightness(&inks, Colour::Red) > 4.5);
            let glows = (0..10).map(|level| brightness(&inks, Colour::Glow(level)));
            assert!(glows.is_sorted_by(|dimmer, brighter| dimmer < brighter));
        }
    }
}
