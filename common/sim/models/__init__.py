"""Models from glTF and OBJ files, as arrays with z away, for the rules and for drawing alike."""
