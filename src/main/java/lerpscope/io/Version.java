package lerpscope.io;

/** The product's version, as the build wrote it. */
public final class Version {
    public static final String NUMBER = BundledResources.text("version.txt").strip();

    private Version() {}
}
