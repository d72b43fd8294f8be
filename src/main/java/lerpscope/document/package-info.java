/** What is being looked at: a simulated set-up or a game's recording. The window and the report treat both alike. */
@NullMarked
package lerpscope.document;

import org.jspecify.annotations.NullMarked;
