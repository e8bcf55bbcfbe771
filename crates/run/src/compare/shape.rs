//! What real inputs have and a fair solver may count on, as far as any text shows it. A smaller
//! input must keep these, or it would show a fault that no real input can.

/// The features of one input.
pub struct Shape {
    has_zero: bool,
    is_rectangle: bool,
    is_square: bool,
    /// The character that is all round its edge, but for an entrance and an exit.
    border: Option<u8>,
}

/// A smaller block of text is a rectangle by chance.
const FEWEST_ROWS: usize = 3;
const MOST_GAPS: usize = 2;

impl Shape {
    pub fn of(text: &str) -> Self {
        let rows: Vec<_> =
            text.split("\n\n").next().unwrap_or(text).lines().map(str::as_bytes).collect();
        let width = rows.first().map_or(0, |row| row.len());
        let is_rectangle = rows.iter().all(|row| row.len() == width);
        // Numbers of one length are a list, and may be lowered.
        let is_list = width < 2 * FEWEST_ROWS + 2 && rows.len() > 2 * width;
        let is_grid = is_rectangle && rows.len().min(width) >= FEWEST_ROWS && !is_list;
        let has_spaces = rows.iter().any(|row| row.contains(&b' ') || row.contains(&b','));
        Self {
            has_zero: text
                .split(|it: char| !it.is_ascii_digit())
                .any(|digits| digits.starts_with('0')),
            is_rectangle: is_grid && !has_spaces,
            is_square: is_grid && !has_spaces && rows.len() == width,
            border: if is_grid { border(&rows) } else { None },
        }
    }

    pub fn is_kept_by(&self, text: &str) -> bool {
        let other = Self::of(text);
        let rows: Vec<_> = text.split("\n\n").next().unwrap_or(text).lines().collect();
        let has_width = |width: usize| rows.iter().all(|row| row.len() == width);
        (self.has_zero || !other.has_zero)
            && (!self.is_rectangle || has_width(rows.first().map_or(0, |row| row.len())))
            && (!self.is_square || has_width(rows.len()))
            && self.border.is_none_or(|wall| other.border == Some(wall))
    }
}

fn border(rows: &[&[u8]]) -> Option<u8> {
    let [top, middle @ .., bottom] = rows else { return None };
    let sides = middle.iter().flat_map(|row| [row[0], row[row.len() - 1]]);
    let edge = top.iter().chain(*bottom).copied().chain(sides);
    let most_gaps = if top[0] == b'#' { MOST_GAPS } else { 0 };
    (edge.filter(|&cell| cell != top[0]).count() <= most_gaps).then_some(top[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_zero_comes_into_an_input_that_had_none() {
        assert!(Shape::of("R 10\nU 7").is_kept_by("R 1"));
        assert!(!Shape::of("R 10\nU 7").is_kept_by("R 0"));
        assert!(Shape::of("R 0\nU 7").is_kept_by("U 0"));
    }

    #[test]
    fn a_square_stays_square() {
        let shape = Shape::of("123\n456\n789");
        assert!(shape.is_kept_by("12\n45"));
        assert!(!shape.is_kept_by("123\n456") && !shape.is_kept_by("12\n4"));
    }

    #[test]
    fn a_border_stays_whole() {
        let shape = Shape::of("######\n#....#\n#.#..#\n#....#\n######\n\n<>");
        assert!(shape.is_kept_by("#####\n#...#\n#####\n\n<"));
        assert!(!shape.is_kept_by("######\n#....#\n#.#..#\n#....#\n\n<>"));
    }
}
