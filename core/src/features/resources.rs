//! What an engine holds for the features.

use tablewright_craft::recipes::PackCache;

use crate::framework::{CommandSpec, Context, Section};

pub(crate) struct Resources {
    pub packs: PackCache,
    /// All that the bot offers.
    pub sections: &'static [Section],
}

impl Resources {
    pub(super) fn of<'a>(context: &Context<'a>) -> &'a Self {
        context
            .resources
            .downcast_ref()
            .expect("every engine is made with these")
    }

    /// Every command that people can type.
    pub(super) fn commands(&self) -> impl Iterator<Item = &'static CommandSpec> + use<> {
        let features = self.sections.iter().flat_map(|section| section.features);
        features.flat_map(|feature| feature.commands)
    }
}
