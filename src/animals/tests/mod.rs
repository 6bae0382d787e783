mod levels;
mod limits;
mod manners;
