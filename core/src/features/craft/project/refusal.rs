//! What a project does not allow, as refusals.

use crate::craft::Pack;
use crate::craft::project::{Project, ProjectError};
use crate::features::craft::words::stored_amounts;
use crate::framework::{Code, CommandError, Context, refuse};
use crate::i18n::{Text, msg};

pub(super) fn require_open(project: &Project) -> Result<(), CommandError> {
    if project.is_closed {
        return Err(refuse(
            Code::Closed,
            msg!("project-is-closed", name = &project.name),
        ));
    }
    Ok(())
}

/// Refuses with these words unless the caller leads the project. It must be open too.
pub(super) fn require_lead(
    context: &Context,
    project: &Project,
    otherwise: Text,
) -> Result<(), CommandError> {
    require_open(project)?;
    if project.creator == Some(context.caller.user) {
        Ok(())
    } else {
        context.require_manager(otherwise)
    }
}

pub(super) fn refusal(pack: &Pack, error: ProjectError) -> CommandError {
    let name = |item| pack.name(item);
    let text = match error {
        ProjectError::Plan(error) => return error.into(),
        ProjectError::NotATarget(item) => msg!("project-not-a-target", item = name(item)),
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
        ProjectError::NotClaimed(item) => msg!("project-not-claimed", item = name(item)),
        ProjectError::NoUseFor(item) => msg!("project-no-use", item = name(item)),
        ProjectError::AmountMissing(item) => msg!("project-how-many", item = name(item)),
        ProjectError::ListTooLong { most } => {
            return refuse(Code::Limit, msg!("project-list-too-long", most = most));
        }
        ProjectError::NoStepMakes(item) => msg!("project-no-step", item = name(item)),
        ProjectError::TooLittleStock {
            item,
            inputs,
            possible,
        } => {
            msg!(
                "project-too-little-stock",
                item = name(item),
                inputs = Text::and(inputs.into_iter().map(name)),
                count = possible
            )
        }
        ProjectError::UsedSince(items) => {
            msg!("project-used-since", items = stored_amounts(pack, &items))
        }
    };
    refuse(Code::Project, text)
}
