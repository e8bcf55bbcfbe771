use super::*;

const LESSON: &str = "# Socks

## Hints

### Part 1

1. Does the order matter?
2. Try [putting them in order](../../../docs/days.md#sorting),
   and look again.

## How it works

```text
## not a heading
```

## Traps

### Two socks are alike

```text
 red 

red
```

- Part 2: `1`

A set loses one.
";

fn fault(from: &str, to: &str) -> String {
    Lesson::read("README.md", &LESSON.replace(from, to)).unwrap_err().to_string()
}

#[test]
fn a_lesson_is_read_however_it_was_saved() {
    for text in [LESSON.to_owned(), format!("\u{feff}{}\r\n", LESSON.replace('\n', "\r\n"))] {
        let Lesson { title, hints, explanation, traps } = Lesson::read("", &text).unwrap();
        assert_eq!((title.as_str(), hints[0].len(), hints[1].len()), ("Socks", 2, 0));
        assert_eq!(hints[0][1].text, "Try putting them in order, and look again.");
        assert_eq!(hints[0][1].technique.map(|it| it.name), Some("sorting"));
        assert_eq!(explanation, "```text\n## not a heading\n```");
        let trap = &traps[0];
        assert_eq!(as_clause(&trap.about), "two socks are alike");
        assert_eq!((trap.input.as_str(), trap.note.as_str()), (" red \n\nred", "A set loses one."));
        assert_eq!(Part::BOTH.map(|part| trap.answer(part)), [None, Some("1")]);
    }
}

#[test]
fn a_broken_lesson_names_its_file_and_line() {
    assert_eq!(fault("## Hints", "## Tips"), "README.md, line 3: expected `## Hints`");
    assert_eq!(fault("#sorting", "#magic"), "README.md, line 8: there is no technique `magic`");
    assert!(fault("2. Try", "3. Try").starts_with("README.md, line 8: expected another hint"));
    assert!(fault("again.", "\n3. a\n4. b").ends_with("line 11: a part has at most 3 hints"));
    assert!(fault("red\n```", "red").ends_with("line 21: this code block is never closed"));
    assert!(fault("- Part 2", "Part 2").contains("line 27: expected the trap's answers"));
}

#[test]
fn a_lesson_cut_short_anywhere_is_read_or_refused_at_a_line_that_it_has() {
    for end in 0..LESSON.len() {
        if let Err(fault) = Lesson::read("", &LESSON[..end]) {
            assert!((1..=LESSON[..end].lines().count() + 1).contains(&fault.line), "{fault}");
        }
    }
}
