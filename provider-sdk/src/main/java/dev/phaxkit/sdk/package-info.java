/** Write a phax provider in Java, starting from {@link dev.phaxkit.sdk.Provider}. */
@NullMarked
package dev.phaxkit.sdk;

import org.jspecify.annotations.NullMarked;
