//! Plans that the judge could send.

use super::worksite::{Area, Situations, Worksite};
use super::{beam, pillar};
use crate::check::Size;
use crate::check::dice::Dice;
use crate::frame::{Action, Outcome, Plan, Wall};

/// The judge's two examples, on a wall of 5, as the digits `xyab`.
const EXAMPLES: [&[i32]; 2] =
    [&[1001, 1111, 2101, 2211, 5001, 5101, 4211, 3211], &[1, 2001, 4001, 111, 1111, 2111, 3111, 2000, 1110, 2201]];

pub(in crate::check) fn examples() -> impl Iterator<Item = Plan> {
    let digits = |xyab: &i32| [1000, 100, 10, 1].map(|place| xyab / place % 10);
    EXAMPLES.into_iter().filter_map(move |commands| Plan::new(5, &commands.iter().map(digits).collect::<Vec<_>>()).ok())
}

/// An area at an edge of the wall, across x = 9 and 10, where sorting as text goes wrong, or anywhere.
fn somewhere(dice: &mut Dice, n: i32, width: i32, [bottom, top]: [i32; 2]) -> Area {
    let left = [0, n, 10 - dice.int(1..=width), dice.int(0..=n)][dice.size(0..=3)].clamp(0, n - width);
    Area { left, right: left + width, bottom, top }
}

/// Work on the floor: sometimes from a bridge, and sometimes ending in demolition.
fn yard(dice: &mut Dice, situations: &mut Situations, n: i32, count: usize) -> Plan {
    let mut site = Worksite::new(n, count);
    let has_bridge = count >= 7 && dice.percent(45);
    let (width, top) = (dice.int(if has_bridge { 3..=5 } else { 1..=4 }), dice.int(1..=3));
    let area = somewhere(dice, n, width, [0, top]);
    if has_bridge {
        let (right, y) = (dice.int(area.left + 3..=area.right), if count > 16 { dice.int(1..=top.min(2)) } else { 1 });
        site.bridge(dice, area.left, right, y);
    }
    site.work(dice, situations, area, count / 3, 5);
    if dice.percent(25) {
        site.dismantle(dice);
    }
    site.work(dice, situations, area, count, 45);
    site.plan()
}

/// Towers up to `top`, then work around their tops and on the floor beside them.
fn summit(dice: &mut Dice, situations: &mut Situations, n: i32, top: i32, count: usize) -> Plan {
    let width = dice.int(1..=3);
    let area = somewhere(dice, n, width, [top - 2, top]);
    let mut site = Worksite::new(n, 2 * top as usize + count);
    site.tower(area.left, top - 1);
    site.tower(area.right, top - 1);
    site.work(dice, situations, area, count / 2, 10);
    site.work(dice, situations, Area { left: area.left - 1, right: area.right + 1, bottom: 0, top: 1 }, count / 6, 10);
    site.work(dice, situations, area, count, 35);
    site.plan()
}

/// Work all over the wall, so that opposite edges, and points such as (1, 11) and (11, 1), are in use together.
fn sprawl(dice: &mut Dice, situations: &mut Situations, n: i32, count: usize, removals: u32) -> Plan {
    let mut site = Worksite::new(n, count);
    for x in [dice.int(0..=1), n - dice.int(0..=1)] {
        site.tower(x, n.min(count as i32 / 5));
    }
    let area = Area { left: 0, right: n, bottom: 0, top: n };
    site.work(dice, situations, area, count / 3, 5);
    site.work(dice, situations, area, count, removals);
    site.plan()
}

/// A bridge from edge to edge, and work along it.
fn viaduct(dice: &mut Dice, situations: &mut Situations, n: i32, count: usize) -> Plan {
    let mut site = Worksite::new(n, count);
    site.bridge(dice, 0, n, 1);
    site.work(dice, situations, Area { left: 0, right: n, bottom: 0, top: 2 }, count, 50);
    site.plan()
}

/// The most that can stand: 1,000 installs, none refused.
fn scaffold() -> Plan {
    let mut site = Worksite::new(100, 1000);
    for x in (95..=100).rev() {
        site.tower(x, 100);
        (1..=100).for_each(|y| site.install(beam(x, y)));
    }
    site.plan()
}

pub(in crate::check) fn suite(dice: &mut Dice, size: Size) -> Vec<Plan> {
    let situations = &mut Situations::new();
    let mut plans = Vec::new();
    match size {
        Size::Small => {
            plans.extend(examples());
            for turn in 0..480 {
                let n = [5, 5, dice.int(5..=8), dice.int(10..=13)][turn % 4];
                let n = if turn % 40 == 0 { 100 } else { n };
                let count = dice.size(if turn % 3 == 0 { 1..=10 } else { 8..=30 });
                plans.push(if turn % 12 == 1 {
                    summit(dice, situations, n, n, count)
                } else {
                    yard(dice, situations, n, count)
                });
            }
        }
        Size::Medium => {
            for turn in 0..60 {
                let (count, n, wide) = (dice.size(40..=90), dice.int(10..=13), dice.int(14..=100));
                plans.push(match turn % 6 {
                    0 => yard(dice, situations, wide, count),
                    1 => summit(dice, situations, n, n, count / 2),
                    2 => viaduct(dice, situations, n - 4, count),
                    3 => sprawl(dice, situations, n + 1, count + 20, 25),
                    _ => sprawl(dice, situations, 5, count, 40),
                });
            }
        }
        Size::Large => {
            for (n, top) in [(50, 50), (99, 99), (100, 100), (100, 100), (100, 100)] {
                plans.push(summit(dice, situations, n, top, 40));
            }
            plans.push(viaduct(dice, situations, 100, 350));
            for (n, count, removals) in [(12, 300, 30), (24, 300, 30), (5, 1000, 55), (100, 1000, 50)] {
                plans.push(sprawl(dice, situations, n, count, removals));
            }
            plans.push(scaffold());
        }
    }
    plans.retain(Plan::has_judge_size);
    plans
}

/// A plan worth watching: a bridge, something on top, and both commands both applied and refused.
pub(in crate::check) fn showcase(dice: &mut Dice) -> Plan {
    loop {
        let n = dice.int(5..=7);
        let mut site = Worksite::new(n, dice.size(22..=32));
        let left = dice.int(0..=n - 4);
        site.bridge(dice, left, left + 4, 1);
        site.install(pillar(left + dice.int(1..=3), 1));
        let (situations, area) = (&mut Situations::new(), Area { left: 0, right: n, bottom: 0, top: n - 1 });
        site.work(dice, situations, area, 8, 0);
        site.work(dice, situations, area, 32, 35);

        let (plan, mut wall) = (site.plan(), Wall::new(n as usize));
        let story: Vec<_> = plan.commands().iter().map(|&command| (command.action, wall.carry_out(command))).collect();
        let times = |action, outcome| story.iter().filter(|&&step| step == (action, outcome)).count();
        let balanced = (1..=4).contains(&times(Action::Install, Outcome::Refused))
            && (2..=4).contains(&times(Action::Remove, Outcome::Refused))
            && times(Action::Remove, Outcome::Applied) >= 2;
        if balanced && site.is_full() {
            return plan;
        }
    }
}
