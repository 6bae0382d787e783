use crate::{coach::Lesson, game::Played, rules::Rules};

#[test]
fn each_lesson_accepts_just_the_turns_that_make_its_point() {
    for (rules, lesson, expected) in [
        ("8x8", Lesson::Step, "c3-b4 c3-d4"),
        ("8x8+huff", Lesson::Capture, "c3xe5"),
        ("8x8+huff", Lesson::Huff, "huff d4 c3-b4 huff d4 g1-f2 huff d4 g1-h2"),
        ("8x8+huff", Lesson::Chain, "c1xe3xg5xe7"),
        ("8x8+most+huff", Lesson::Most, "e1xg3xe5"),
        ("8x8", Lesson::Crown, "c7-b8 c7-d8"),
        ("8x8", Lesson::Flying, "a1xf6 a1xg7 a1xh8"),
        ("8x8+onward+huff", Lesson::Onward, "a1xf6xd8"),
        ("8x8", Lesson::Guard, "g3-f4 g3-h4"),
        ("8x8", Lesson::Reach, "b2-c3"),
        ("8x8", Lesson::Behind, "b4-a5 b4-c5 b4-d6 b4-e7 b4-f8"),
    ] {
        let before = *lesson.exercise(rules.parse().unwrap()).unwrap().after(0).position();
        let turns = before.legal_turns().into_iter().map(|turn| Played { before, turn });
        let accepted: Vec<_> =
            turns.filter(|it| lesson.accepts(it)).map(|it| it.turn.to_string()).collect();
        assert_eq!(accepted.join(" "), expected);
    }
}

#[test]
fn the_default_course_has_five_rules_and_four_tips() {
    let course: Vec<_> = Lesson::course(Rules::default()).map(|it| it.to_string()).collect();
    assert_eq!(course.join(" "), "step capture chain crown flying guard reach behind bait");
    let win = Lesson::Win.exercise(Rules::default()).unwrap();
    assert!(win.solution.gist(win.solver()).wins.is_some());
}
