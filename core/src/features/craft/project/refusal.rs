//! What a project does not allow, as refusals.

use tablewright_craft::Pack;
use tablewright_craft::project::{Project, ProjectError};
use tablewright_text::i18n::{Text, msg};

use crate::features::craft::phrases::{amounts, stored_amounts};
use crate::framework::{Code, CommandError, Context, refuse};

pub(super) fn require_open(project: &Project) -> Result<(), CommandError> {
    if project.is_closed {
        return Err(refuse(
            Code::Closed,
            msg!("project-is-closed", name = &project.name),
        ));
    }
    Ok(())
}

/// Refuses with these words unless the caller leads the project.
pub(super) fn require_lead(
    context: &Context,
    project: &Project,
    otherwise: Text,
) -> Result<(), CommandError> {
    if project.creator == Some(context.caller.user) {
        Ok(())
    } else {
        context.require_manager(otherwise)
    }
}

pub(super) fn refusal(pack: &Pack, error: ProjectError) -> CommandError {
    let name = |item| pack.name(item);
    let stored = |id: &str| Text::from(pack.name_or_id(id));
    let text = match error {
        ProjectError::Plan(error) => return error.into(),
        ProjectError::NotATarget(id) => msg!("project-not-a-target", item = stored(&id)),
        ProjectError::NotInPlan(item) => msg!("project-not-in-plan", item = name(item)),
        ProjectError::NoMoreNeeded(item) => msg!("project-needs-no-more", item = name(item)),
        ProjectError::AllClaimed(item) => msg!("project-all-claimed", item = name(item)),
        ProjectError::ClaimTooLarge { item, unclaimed } => {
            msg!(
                "project-claim-too-large",
                item = name(item),
                count = unclaimed
            )
        }
        ProjectError::NotClaimed(id) => msg!("project-not-claimed", item = stored(&id)),
        ProjectError::NoUseFor(id) => msg!("project-no-use", item = stored(&id)),
        ProjectError::AmountMissing(id) => msg!("project-how-many", item = stored(&id)),
        ProjectError::NotInStock { id, held } => {
            msg!("project-not-in-stock", item = stored(&id), count = held)
        }
        ProjectError::ChangedSince => msg!("project-changed-since"),
        ProjectError::AlreadyUndone(number) => msg!("project-already-undone", number = number),
        ProjectError::ListTooLong { most } => {
            return refuse(Code::Limit, msg!("project-list-too-long", most = most));
        }
        ProjectError::NoStepMakes(item) => msg!("project-no-step", item = name(item)),
        ProjectError::TooLittleStock {
            item,
            possible,
            lacking,
        } => {
            msg!(
                "project-too-little-stock",
                item = name(item),
                lacking = amounts(pack, &lacking),
                count = possible
            )
        }
        ProjectError::UsedSince(items) => {
            msg!("project-used-since", items = stored_amounts(pack, &items))
        }
    };
    refuse(Code::Project, text)
}
