//! Every day gives the same answers however its input was saved.

mod common;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_answers() {
    common::check_days(|day| {
        let clean = day.generate(0, 1).unwrap().trim_end_matches('\n').to_owned() + "\n";
        let crlf = clean.replace('\n', "\r\n");
        let mixed =
            clean.lines().zip(["\r\n", "\n"].iter().cycle()).flat_map(|(line, end)| [line, end]);
        let mut ways = vec![
            ("CRLF", crlf.clone().into_bytes()),
            ("mixed line ends", mixed.collect::<String>().into()),
            ("a byte order mark", format!("\u{feff}{clean}").into()),
            ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&clean, u16::to_be_bytes)),
            ("no final newline", clean.trim_end_matches('\n').into()),
            ("blank lines at both ends", format!("\n\r\n{clean}\n\r\n").into()),
        ];
        if day.trims_lines() {
            ways.push(("trailing spaces", (clean.replace('\n', " \t \n") + "  ").into()));
        }
        let answers = |bytes: &[u8]| {
            let report = common::run(day, bytes)?;
            match report["error"].as_str() {
                Some(error) => Err(error.to_owned()),
                None => Ok([report["part1"].clone(), report["part2"].clone()]),
            }
        };
        let expected = match answers(clean.as_bytes()) {
            Ok(expected) => expected,
            Err(fault) => return vec![format!("the clean sample: {fault}")],
        };
        let differs = |(way, bytes): (&str, Vec<u8>)| {
            let found = answers(&bytes);
            (found.as_ref() != Ok(&expected)).then(|| format!("{way}: {found:?}, not {expected:?}"))
        };
        ways.into_iter().filter_map(differs).collect()
    });
}
