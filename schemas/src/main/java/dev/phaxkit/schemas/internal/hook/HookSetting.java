package dev.phaxkit.schemas.internal.hook;

import java.util.List;

/**
 * A key that may stand beside a hook's command in the config.
 *
 * @param values the words that it may hold, the default first
 */
public record HookSetting(String key, List<String> values, String description) {}
