/** What the status line tells the user. */
@NullMarked
package lerpscope.ui.model.messages;

import org.jspecify.annotations.NullMarked;
