"""From text to events: classes, roles, frames and predicates."""
