//! Items in layers, each above its ingredients, with the amounts on the lines between them.

use super::Drawing;
use super::canvas::{BLUE, CARD, CENTRE, Canvas, Colour, FAINT_INK, INK, LEFT, ORANGE, RULE, Type};

const WIDTH: f32 = 860.0;
const MARGIN: f32 = 20.0;
const BOX_HEIGHT: f32 = 92.0;
const GAP: f32 = 84.0;
const LEGEND: f32 = 48.0;
/// The share of a box's room that a line passing through a layer takes.
const LANE: f32 = 0.16;
const MOST_BOXES_ACROSS: f32 = 5.4;
const MOST_LAYERS: usize = 7;
const LINE: Colour = Colour(0x8A93A0, 255);
const GREEN: Colour = Colour(0x7FD6A8, 255);
const EDGE_LABEL: Type = Type::bold(21.0, INK);

pub struct Node {
    pub name: String,
    pub amount: String,
    pub note: String,
    pub is_raw: bool,
    pub is_target: bool,
}

pub struct Edge {
    pub above: usize,
    pub below: usize,
    pub label: String,
}

/// A place in a layer. The first are the nodes, and the rest are lanes for lines that skip a layer.
type Spot = usize;
type Point = (f32, f32);

pub struct Diagram {
    nodes: Vec<Node>,
    /// Each edge's label, and the spots that it goes through from the top.
    routes: Vec<(String, Vec<Spot>)>,
    layers: Vec<Vec<Spot>>,
}

impl Diagram {
    /// `None` if it would be too wide or tall to read.
    pub fn new(nodes: Vec<Node>, edges: Vec<Edge>) -> Option<Self> {
        let mut depths = vec![0; nodes.len()];
        for edge in (0..MOST_LAYERS).flat_map(|_| &edges) {
            depths[edge.below] = depths[edge.below].max(depths[edge.above] + 1);
        }
        let mut layers = vec![Vec::new(); depths.iter().max().filter(|&&deepest| deepest < MOST_LAYERS)? + 1];
        depths.iter().enumerate().for_each(|(node, &depth)| layers[depth].push(node));
        let mut spots = nodes.len();
        let mut routes = Vec::new();
        for Edge { above, below, label } in edges {
            let lanes = (depths[above] + 1..depths[below]).map(|depth| {
                layers[depth].push(spots);
                spots += 1;
                spots - 1
            });
            routes.push((label, [above].into_iter().chain(lanes).chain([below]).collect()));
        }
        Some(Self { nodes, routes, layers }).filter(|diagram| diagram.widest() <= MOST_BOXES_ACROSS)
    }

    fn room(&self, spot: Spot) -> f32 {
        if spot < self.nodes.len() { 1.0 } else { LANE }
    }

    fn widest(&self) -> f32 {
        self.layers.iter().map(|layer| layer.iter().map(|&spot| self.room(spot)).sum()).fold(0.0, f32::max)
    }

    /// The centre of each spot. Sweeps draw each toward its neighbours, which untangles the lines.
    fn arrange(&self, unit: f32) -> Vec<Point> {
        let mut centres = vec![(WIDTH / 2.0, 0.0); self.layers.iter().map(Vec::len).sum()];
        let links: Vec<&[Spot]> = self.routes.iter().flat_map(|(_, spots)| spots.windows(2)).collect();
        let (down, up) = (
            || (0..self.layers.len()).map(|depth| (depth, 1)),
            || (0..self.layers.len()).rev().map(|depth| (depth, 0)),
        );
        for (depth, end) in down().chain(up()).chain(down()).chain(up()).chain(down()) {
            let wish = |spot: Spot| {
                let neighbours: Vec<f32> =
                    links.iter().filter(|link| link[end] == spot).map(|link| centres[link[1 - end]].0).collect();
                if neighbours.is_empty() {
                    centres[spot].0
                } else {
                    neighbours.iter().sum::<f32>() / neighbours.len() as f32
                }
            };
            let mut wishes: Vec<(Spot, f32)> = self.layers[depth].iter().map(|&spot| (spot, wish(spot))).collect();
            wishes.sort_by(|a, b| a.1.total_cmp(&b.1));
            // Packed from the left and from the right, and then halfway between, nothing overlaps and nothing leans.
            let pack = |order: &mut dyn Iterator<Item = (Spot, f32)>| {
                let mut left: f32 = wishes.iter().map(|&(spot, _)| self.room(spot) * unit).sum();
                let mut edge = MARGIN;
                let place = |(spot, wish): (Spot, f32)| {
                    let room = self.room(spot) * unit;
                    edge = (wish - room / 2.0).min(WIDTH - MARGIN - left).max(edge) + room;
                    left -= room;
                    edge - room / 2.0
                };
                order.map(place).collect::<Vec<f32>>()
            };
            let (from_left, from_right) = (
                pack(&mut wishes.iter().copied()),
                pack(&mut wishes.iter().rev().map(|&(spot, wish)| (spot, WIDTH - wish))),
            );
            for ((&(spot, _), left), right) in wishes.iter().zip(from_left).zip(from_right.into_iter().rev()) {
                centres[spot] =
                    ((left + WIDTH - right) / 2.0, MARGIN + BOX_HEIGHT / 2.0 + depth as f32 * (BOX_HEIGHT + GAP));
            }
        }
        centres
    }

    /// Lines fan out along a box's edge in the order of their other ends.
    fn trace(&self, spots: &[Spot], centres: &[Point], box_width: f32) -> Vec<Point> {
        let port = |link: &[Spot], end: usize| {
            let sharing =
                || self.routes.iter().flat_map(|(_, spots)| spots.windows(2)).filter(|other| other[end] == link[end]);
            let before = sharing().filter(|other| centres[other[1 - end]].0 < centres[link[1 - end]].0).count() as f32;
            let (x, y) = centres[link[end]];
            (
                x + ((before + 0.5) / sharing().count() as f32 - 0.5) * box_width * 0.8,
                y + BOX_HEIGHT * (0.5 - end as f32),
            )
        };
        let curve = |link: &[Spot]| {
            let ((x0, y0), (x1, y1)) = (port(link, 0), port(link, 1));
            (0..=20u8)
                .map(move |step| f32::from(step) / 20.0)
                .map(move |t| (x0 + (x1 - x0) * t * t * (3.0 - 2.0 * t), y0 + (y1 - y0) * t))
        };
        spots.windows(2).flat_map(curve).collect()
    }

    fn draw_node(canvas: &mut Canvas, node: &Node, (x, y): Point, width: f32) {
        let corners = |inset: f32| {
            (
                (x - width / 2.0 + inset, y - BOX_HEIGHT / 2.0 + inset),
                (x + width / 2.0 - inset, y + BOX_HEIGHT / 2.0 - inset),
            )
        };
        let accent = if node.is_target { Some(BLUE) } else { node.is_raw.then_some(ORANGE) };
        canvas.rounded(corners(0.0), 12.0, accent.unwrap_or(RULE));
        canvas.rounded(corners(3.0), 9.0, if accent.is_some() { CARD } else { RULE });

        let (name, room) = (Type::regular(21.0, INK), width - 14.0);
        let mut lines = vec![(node.amount.clone(), Type::bold(24.0, accent.unwrap_or(INK)))];
        let halves = node
            .name
            .match_indices(' ')
            .map(|(at, _)| node.name.split_at(at))
            .min_by_key(|(first, second)| first.len().max(second.len()));
        match halves.filter(|_| name.width(&node.name) > room) {
            Some((first, second)) => lines.extend([first, second.trim()].map(|half| (half.to_owned(), name))),
            None => lines.push((node.name.clone(), name)),
        }
        lines.extend((!node.note.is_empty()).then(|| (node.note.clone(), Type::regular(19.0, GREEN))));
        let (leading, shrink) = if lines.len() > 3 { (20.0, 0.82) } else { (26.0, 1.0) };
        for (index, (text, style)) in lines.iter().enumerate() {
            let style = Type { size: style.size * (room / style.width(text)).clamp(0.7, 1.0).min(shrink), ..*style };
            canvas.text(
                &style.fitted(text, room + 1.0),
                (x, y + leading * (index as f32 - (lines.len() - 1) as f32 / 2.0)),
                CENTRE,
                style,
            );
        }
    }
}

impl Drawing for Diagram {
    fn draw(&self) -> Option<Canvas> {
        let height = 2.0 * MARGIN + self.layers.len() as f32 * (BOX_HEIGHT + GAP) - GAP + LEGEND;
        let mut canvas = Canvas::new(WIDTH, height)?;
        let unit = ((WIDTH - 2.0 * MARGIN) / self.widest()).min(250.0);
        let (centres, box_width) = (self.arrange(unit), unit - 14.0);
        let paths: Vec<Vec<Point>> =
            self.routes.iter().map(|(_, spots)| self.trace(spots, &centres, box_width)).collect();
        paths.iter().for_each(|path| canvas.line(path, 2.5, LINE));

        let mut labels: Vec<(Point, f32)> = Vec::new();
        for ((label, _), path) in self.routes.iter().zip(&paths) {
            let half = EDGE_LABEL.width(label) / 2.0 + 6.0;
            let is_free = |&&(x, y): &&Point| {
                labels.iter().all(|&((other_x, other_y), other)| {
                    (x - other_x).abs() > half + other || (y - other_y).abs() > 26.0
                })
            };
            // Where it is farthest from every other line, it can only be read as this one's.
            let clearance = |&(x, y): &Point| {
                let others = paths.iter().filter(|other| !std::ptr::eq(*other, path)).flatten();
                others.map(|(other_x, other_y)| (x - other_x).hypot(y - other_y)).fold(30.0, f32::min)
            };
            let places: Vec<&Point> = [4, 16, 7, 13, 10].iter().filter_map(|&step| path.get(step)).collect();
            let &(x, y) = places
                .iter()
                .copied()
                .filter(is_free)
                .max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
                .or(places.last().copied())?;
            canvas.rounded(((x - half, y - 13.0), (x + half, y + 13.0)), 8.0, CARD);
            canvas.text(label, (x, y), CENTRE, EDGE_LABEL);
            labels.push(((x, y), half));
        }
        self.nodes
            .iter()
            .zip(&centres)
            .for_each(|(node, &centre)| Self::draw_node(&mut canvas, node, centre, box_width));

        for (x, colour, meaning) in [(MARGIN, BLUE, "Wanted"), (MARGIN + 150.0, ORANGE, "Raw: gather it")] {
            let y = height - MARGIN - 10.0;
            canvas.rounded(((x, y - 10.0), (x + 20.0, y + 10.0)), 5.0, colour);
            canvas.text(meaning, (x + 30.0, y), LEFT, Type::regular(21.0, FAINT_INK));
        }
        Some(canvas)
    }
}
