package lerpscope.settings;

/** One of the two variants that are compared. */
public enum Side {
    A,
    B;

    public Side other() {
        return this == A ? B : A;
    }
}
