//! Builds B-tree maps and sets.

/// As `collect`, which sorts first: every type's copy of the sort adds a kilobyte to the page's download.
pub(crate) fn tree_of<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}
