//! The answers are the same however a file was saved. All days share the loader, so one stands for
//! them here.
#![cfg(feature = "advent-2021-day01")]

use crate::capped;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_answers() {
    let day = &advent_2021_day01::DAY;
    let clean = day.generate(0, 1).unwrap().trim_end_matches('\n').to_owned() + "\n";
    let crlf = clean.replace('\n', "\r\n");
    let mixed =
        clean.lines().zip(["\r\n", "\n"].iter().cycle()).flat_map(|(line, end)| [line, end]);
    let ways = [
        ("CRLF", crlf.clone().into_bytes()),
        ("mixed line ends", mixed.collect::<String>().into()),
        ("a byte order mark", format!("\u{feff}{clean}").into()),
        ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&clean, u16::to_be_bytes)),
        ("no final newline", clean.trim_end_matches('\n').into()),
        ("blank lines at both ends", format!("\n\r\n{clean}\n\r\n").into()),
        ("trailing spaces", (clean.replace('\n', " \t \n") + "  ").into()),
    ];
    let expected = capped::answers(day, clean.as_bytes()).unwrap();
    assert!(expected.iter().all(Option::is_some));
    for (way, bytes) in ways {
        assert_eq!(capped::answers(day, &bytes).as_ref(), Ok(&expected), "{way}");
    }
}
