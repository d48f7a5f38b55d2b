//! Items in layers, each above its ingredients, with the amounts on the lines between them.

use super::canvas::{
    BLUE, CARD, CENTRE, Canvas, Colour, FAINT_INK, INK, LEFT, ORANGE, RULE, TextStyle,
};
use super::drawing::Drawing;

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
const EDGE_LABEL: TextStyle = TextStyle::bold(21.0, INK);

pub struct Node {
    pub name: String,
    pub amount: String,
    pub note: Option<String>,
    pub is_raw: bool,
    pub is_target: bool,
}

pub struct Edge {
    pub above: usize,
    pub below: usize,
    pub label: String,
}

/// What the two accent colours mean.
pub struct Legend {
    pub target: String,
    pub raw: String,
}

/// A place in a layer. The first are the nodes, and the rest are lanes for lines that skip a layer.
type Spot = usize;
type Point = (f32, f32);

pub struct Diagram {
    nodes: Vec<Node>,
    /// Each edge's label, and the spots that it goes through from the top.
    routes: Vec<(String, Vec<Spot>)>,
    layers: Vec<Vec<Spot>>,
    legend: Legend,
}

impl Diagram {
    /// Lays the nodes out in layers. `None` if that would be too wide or tall to read.
    pub fn new(nodes: Vec<Node>, edges: Vec<Edge>, legend: Legend) -> Option<Self> {
        let mut depths = vec![0; nodes.len()];
        for edge in (0..MOST_LAYERS).flat_map(|_| &edges) {
            depths[edge.below] = depths[edge.below].max(depths[edge.above] + 1);
        }
        let mut layers = vec![
            Vec::new();
            depths
                .iter()
                .max()
                .filter(|&&deepest| deepest < MOST_LAYERS)?
                + 1
        ];
        for (node, &depth) in depths.iter().enumerate() {
            layers[depth].push(node);
        }
        let mut spots = nodes.len();
        let mut routes = Vec::new();
        for Edge {
            above,
            below,
            label,
        } in edges
        {
            let mut route = vec![above];
            for layer in layers
                .iter_mut()
                .take(depths[below])
                .skip(depths[above] + 1)
            {
                layer.push(spots);
                route.push(spots);
                spots += 1;
            }
            route.push(below);
            routes.push((label, route));
        }
        let diagram = Self {
            nodes,
            routes,
            layers,
            legend,
        };
        (diagram.widest() <= MOST_BOXES_ACROSS).then_some(diagram)
    }

    fn room(&self, spot: Spot) -> f32 {
        if spot < self.nodes.len() { 1.0 } else { LANE }
    }

    fn widest(&self) -> f32 {
        self.layers
            .iter()
            .map(|layer| layer.iter().map(|&spot| self.room(spot)).sum())
            .fold(0.0, f32::max)
    }

    /// The centre of each spot. Sweeps draw each toward its neighbours, which untangles the lines.
    fn arrange(&self, unit: f32) -> Vec<Point> {
        let mut centres = vec![(WIDTH / 2.0, 0.0); self.layers.iter().map(Vec::len).sum()];
        let links: Vec<&[Spot]> = self
            .routes
            .iter()
            .flat_map(|(_, spots)| spots.windows(2))
            .collect();
        let down = || (0..self.layers.len()).map(|depth| (depth, 1));
        let up = || (0..self.layers.len()).rev().map(|depth| (depth, 0));
        for (depth, end) in down().chain(up()).chain(down()).chain(up()).chain(down()) {
            let wish = |spot: Spot| {
                let neighbours: Vec<f32> = links
                    .iter()
                    .filter(|link| link[end] == spot)
                    .map(|link| centres[link[1 - end]].0)
                    .collect();
                if neighbours.is_empty() {
                    centres[spot].0
                } else {
                    neighbours.iter().sum::<f32>() / neighbours.len() as f32
                }
            };
            let mut wishes: Vec<(Spot, f32)> = self.layers[depth]
                .iter()
                .map(|&spot| (spot, wish(spot)))
                .collect();
            wishes.sort_by(|a, b| a.1.total_cmp(&b.1));
            // Packed from the left and from the right, and then halfway between, nothing overlaps
            // and nothing leans.
            let from_left = self.pack(&wishes, unit);
            let mirrored: Vec<_> = wishes
                .iter()
                .rev()
                .map(|&(spot, wish)| (spot, WIDTH - wish))
                .collect();
            let from_right = self.pack(&mirrored, unit);
            for ((&(spot, _), left), right) in wishes
                .iter()
                .zip(from_left)
                .zip(from_right.into_iter().rev())
            {
                centres[spot] = (
                    (left + WIDTH - right) / 2.0,
                    MARGIN + BOX_HEIGHT / 2.0 + depth as f32 * (BOX_HEIGHT + GAP),
                );
            }
        }
        centres
    }

    /// Places spots from left to right, each as near to the x that it wishes for as the others
    /// leave room.
    fn pack(&self, wishes: &[(Spot, f32)], unit: f32) -> Vec<f32> {
        let mut room_needed: f32 = wishes.iter().map(|&(spot, _)| self.room(spot) * unit).sum();
        let mut edge = MARGIN;
        let mut centres = Vec::new();
        for &(spot, wish) in wishes {
            let room = self.room(spot) * unit;
            edge = (wish - room / 2.0)
                .min(WIDTH - MARGIN - room_needed)
                .max(edge)
                + room;
            room_needed -= room;
            centres.push(edge - room / 2.0);
        }
        centres
    }

    /// The points of one line. Lines fan out along a box's edge in the order of their other ends.
    fn trace(&self, spots: &[Spot], centres: &[Point], box_width: f32) -> Vec<Point> {
        let port = |link: &[Spot], end: usize| {
            let sharing = || {
                self.routes
                    .iter()
                    .flat_map(|(_, spots)| spots.windows(2))
                    .filter(|other| other[end] == link[end])
            };
            let before = sharing()
                .filter(|other| centres[other[1 - end]].0 < centres[link[1 - end]].0)
                .count() as f32;
            let (x, y) = centres[link[end]];
            (
                x + ((before + 0.5) / sharing().count() as f32 - 0.5) * box_width * 0.8,
                y + BOX_HEIGHT * (0.5 - end as f32),
            )
        };
        let curve = |link: &[Spot]| {
            let (x0, y0) = port(link, 0);
            let (x1, y1) = port(link, 1);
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
        let accent = if node.is_target {
            Some(BLUE)
        } else {
            node.is_raw.then_some(ORANGE)
        };
        canvas.rounded(corners(0.0), 12.0, accent.unwrap_or(RULE));
        canvas.rounded(
            corners(3.0),
            9.0,
            if accent.is_some() { CARD } else { RULE },
        );

        let name = TextStyle::regular(21.0, INK);
        let room = width - 14.0;
        let mut lines = vec![(
            node.amount.clone(),
            TextStyle::bold(24.0, accent.unwrap_or(INK)),
        )];
        let halves = node
            .name
            .match_indices(' ')
            .map(|(at, _)| node.name.split_at(at))
            .min_by_key(|(first, second)| first.len().max(second.len()));
        match halves {
            Some((first, second)) if name.width(&node.name) > room => {
                lines.extend([first, second.trim()].map(|half| (half.to_owned(), name)));
            }
            _ => lines.push((node.name.clone(), name)),
        }
        if let Some(note) = &node.note {
            lines.push((note.clone(), TextStyle::regular(19.0, GREEN)));
        }
        let (leading, shrink) = if lines.len() > 3 {
            (20.0, 0.82)
        } else {
            (26.0, 1.0)
        };
        for (index, (text, style)) in lines.iter().enumerate() {
            let style = TextStyle {
                size: style.size * (room / style.width(text)).clamp(0.7, 1.0).min(shrink),
                ..*style
            };
            canvas.text(
                &style.fitted(text, room + 1.0),
                (
                    x,
                    y + leading * (index as f32 - (lines.len() - 1) as f32 / 2.0),
                ),
                CENTRE,
                style,
            );
        }
    }
}

impl Diagram {
    fn draw_edge_labels(&self, canvas: &mut Canvas, paths: &[Vec<Point>]) -> Option<()> {
        let mut labels: Vec<(Point, f32)> = Vec::new();
        for ((label, _), path) in self.routes.iter().zip(paths) {
            let half = EDGE_LABEL.width(label) / 2.0 + 6.0;
            let is_free = |&&(x, y): &&Point| {
                labels.iter().all(|&((other_x, other_y), other)| {
                    (x - other_x).abs() > half + other || (y - other_y).abs() > 26.0
                })
            };
            // Where it is farthest from every other line, it can only be read as this one's.
            let clearance = |&(x, y): &Point| {
                let others = paths
                    .iter()
                    .filter(|other| !std::ptr::eq(*other, path))
                    .flatten();
                others
                    .map(|(other_x, other_y)| (x - other_x).hypot(y - other_y))
                    .fold(30.0, f32::min)
            };
            let places: Vec<&Point> = [4, 16, 7, 13, 10]
                .iter()
                .filter_map(|&step| path.get(step))
                .collect();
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
        Some(())
    }
}

impl Drawing for Diagram {
    fn draw(&self) -> Option<Canvas> {
        let height = 2.0 * MARGIN + self.layers.len() as f32 * (BOX_HEIGHT + GAP) - GAP + LEGEND;
        let mut canvas = Canvas::new(WIDTH, height)?;
        let unit = ((WIDTH - 2.0 * MARGIN) / self.widest()).min(250.0);
        let box_width = unit - 14.0;
        let centres = self.arrange(unit);
        let paths: Vec<Vec<Point>> = self
            .routes
            .iter()
            .map(|(_, spots)| self.trace(spots, &centres, box_width))
            .collect();
        for path in &paths {
            canvas.line(path, 2.5, LINE);
        }
        self.draw_edge_labels(&mut canvas, &paths)?;
        for (node, &centre) in self.nodes.iter().zip(&centres) {
            Self::draw_node(&mut canvas, node, centre, box_width);
        }
        for (x, colour, meaning) in [
            (MARGIN, BLUE, &self.legend.target),
            (MARGIN + 150.0, ORANGE, &self.legend.raw),
        ] {
            let y = height - MARGIN - 10.0;
            canvas.rounded(((x, y - 10.0), (x + 20.0, y + 10.0)), 5.0, colour);
            canvas.text(
                meaning,
                (x + 30.0, y),
                LEFT,
                TextStyle::regular(21.0, FAINT_INK),
            );
        }
        Some(canvas)
    }
}
