/** What is open: its set-up, and the sources that are compared. */
@NullMarked
package lerpscope.document;

import org.jspecify.annotations.NullMarked;
