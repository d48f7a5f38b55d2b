//! What an engine holds for the features.

use tablewright_craft::recipes::PackCache;

use crate::framework::{CommandSpec, Context, Section};

pub(crate) struct Resources {
    pub packs: PackCache,
    /// All that the bot offers.
    pub sections: Vec<&'static Section>,
}

impl Resources {
    pub(super) fn of<'a>(context: &Context<'a>) -> &'a Self {
        context
            .resources
            .downcast_ref()
            .expect("every engine is made with these")
    }

    pub(super) fn offers(&self, command: &str) -> bool {
        self.commands().any(|own| own.name == command)
    }

    /// Every command that people can type.
    pub(super) fn commands(&self) -> impl Iterator<Item = &'static CommandSpec> {
        let features = self.sections.iter().flat_map(|section| section.features);
        features.flat_map(|feature| feature.commands)
    }
}
