/**
 * In the image, the whole jar is one module of its Java runtime. A class archive of a jar is dropped as soon as the jar
 * has another path or date, so it would not survive being copied to a user. One of the runtime's own modules does.
 */
open module lerpscope {
    requires java.desktop;
    requires java.logging;
    requires java.management;
    requires java.net.http;
    requires java.prefs;
    requires java.sql;
    requires java.xml;
    requires jdk.charsets;
    requires jdk.httpserver;
    requires jdk.unsupported;
}
