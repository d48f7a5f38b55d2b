//! A plan as a message, with its controls.

use tablewright_craft::Plan;
use tablewright_craft::plan::compare::stonecutter_saving;
use tablewright_craft::request::Request;
use tablewright_text::i18n::{Text, msg};

use super::result::PlanResult;
use super::{pages, picture, view};
use crate::features::craft::carry::carry;
use crate::features::craft::controls::{
    ASK_PROJECT_NAME, SHOW_DIAGRAM, START_PROJECT, SWITCH_STONECUTTER, TURN_PAGE, USE_LISTED_STOCK,
};
use crate::features::craft::notes::first_few;
use crate::features::craft::phrases::{amount, unknown_lines};
use crate::features::craft::sheet::plan_csv;
use crate::features::craft::switches::switches;
use crate::framework::{CommandError, Context, Control, PAGE, Page};
use crate::reply::{Family, Reply};

/// The room for the names in a file that are no item's. The attached plan has them all.
const UNKNOWN_FIELD: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    Page(usize),
    /// It takes the place of the lists.
    Diagram,
}

pub(super) fn message(
    context: &Context,
    request: Request,
    shown: Shown,
) -> Result<Reply, CommandError> {
    let language = context.language;
    let plan = request.pack.plan(&request.order)?;
    let mut reply = Reply::new(
        language,
        Family::Craft,
        view::title(language, &request, &plan),
    );
    let pages = pages::pages(language, &request, &plan);
    let diagram = picture::diagram(language, &request, &plan, context.limits.pictured_items);
    let mut actions = Vec::new();
    let mut page = None;
    match shown {
        Shown::Page(number) => {
            page = Some(Page::of(&pages, 1, number));
            actions.extend(diagram.map(|_| (SHOW_DIAGRAM, msg!("craft-show-diagram"))));
        }
        Shown::Diagram => {
            reply.picture = diagram;
            actions.push((TURN_PAGE, msg!("craft-show-steps")));
        }
    }
    if page.as_ref().is_none_or(|page| page.number == 1) {
        reply.lines(view::introduction(&request, &plan));
        reply.list_field(
            msg!("craft-unknown"),
            &unknown_lines(&request),
            UNKNOWN_FIELD,
        );
    }
    if let Some(small_print) = view::small_print(&request, &plan) {
        reply.footnote(small_print);
    }
    if let Some(page) = &page {
        pages::add_page(&mut reply, &page.entries.concat());
        page.add_number(&mut reply);
    }
    if request.unknown.is_some() || pages.len() > 1 {
        reply.attach("plan.csv", plan_csv(language, &request, &plan)?);
    }

    actions.extend(changes(&request, &plan));
    let switches = switches(&request.pack, &request.order, &plan);
    let is_in_server = context.caller.server.is_some();
    if is_in_server || pages.len() > 1 || !actions.is_empty() || !switches.is_empty() {
        let menu = carry(&request, &plan, &mut reply)?;
        let turn = |number| menu.for_control(TURN_PAGE).with(PAGE, number);
        let start = ASK_PROJECT_NAME
            .id()
            .opening(&menu.for_control(START_PROJECT));
        let actions = actions
            .into_iter()
            .map(|(control, label)| menu.for_control(control).button(label));
        reply.menu(menu.clone(), &msg!("craft-switch-menu"), switches);
        reply.buttons(page.iter().flat_map(|page| page.buttons(turn)));
        reply.buttons(actions.chain(is_in_server.then(|| start.button(msg!("project-start")))));
    }
    Ok(reply.with_lazy_result(move || PlanResult::new(&request, &plan)))
}

/// The buttons that plan it another way, with their labels.
fn changes(request: &Request, plan: &Plan) -> Vec<(Control, Text)> {
    let Request { pack, order, .. } = request;
    let mut changes = Vec::new();
    if !request.listed_stock.is_empty() {
        changes.push((USE_LISTED_STOCK, msg!("craft-use-listed-stock")));
    }
    let saving = stonecutter_saving(pack, order, plan);
    if !saving.is_empty() {
        let saving = first_few(saving.iter().map(|&entry| amount(pack, entry)), 1);
        changes.push((
            SWITCH_STONECUTTER,
            msg!("craft-stonecutter-saves", saving = saving),
        ));
    } else if order.stonecutter
        && plan
            .steps
            .iter()
            .any(|step| pack.data(step.item).cut.is_some())
    {
        changes.push((SWITCH_STONECUTTER, msg!("craft-without-stonecutter")));
    }
    changes
}
