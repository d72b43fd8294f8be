package lerpscope.settings;

/** The kind of number that holds a coordinate. */
public enum PositionType {
    DOUBLE,
    FLOAT
}
