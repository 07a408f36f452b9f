#include "keys.h"

// What other layouts and a Japanese input method send, and the keys in those places.
static const struct {
    const wchar_t *typed;
    const char *meant;
} layouts[] = {
    {L"　、。・ー「」￥あいうえおん", " ,./-[]\\aiueon"},
    {L"йцукенгшщзхъфывапролджэячсмитьбюёіїєў", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o"},
    {L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ", "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"O"},
    {L"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {L"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
};

Key ui_plain_key(const Input *input)
{
    const Key key = input->kind == INPUT_KEY ? input->key : NO_KEY;
    const Key bare = key & KEY_WITHOUT_MODIFIERS;
    if (bare <= '~' || bare >= KEY_UP_ARROW)
        return key;
    if (input->position != NO_KEY)
        return input->position;
    if (bare >= L'！' && bare <= L'～')
        return key - L'！' + '!';
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const wchar_t *found = wcschr(layouts[i].typed, (wchar_t)bare);
        if (found)
            return key - bare + (Key)layouts[i].meant[found - layouts[i].typed];
    }
    return key;
}

// Whether the screen's ranking puts another action of that key before this one.
static bool is_outranked(const Ui *ui, Action action, Key key)
{
    const ScreenType *screen = ui->screen_count > 0 ? ui->screens[ui->screen_count - 1].type : NULL;
    for (int i = 0; screen && i < screen->rank_count; i++) {
        const ActionRange range = screen->ranks[i];
        const Action holder = keymap_action(&ui->session->keymap, action_context(range.first), key);
        if (holder >= range.first && holder <= range.last)
            return holder != action;
    }
    return false;
}

Action ui_action(const Ui *ui, KeyContext context, const Input *input)
{
    if (context == CONTEXT_MENU &&
        (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN))
        return input->kind == INPUT_WHEEL_UP ? ACTION_UP : ACTION_DOWN;
    Key key = input->key;
    Action action = keymap_action(&ui->session->keymap, context, key);
    if (action == NO_ACTION && ui_plain_key(input) != key) {
        key = ui_plain_key(input);
        action = keymap_action(&ui->session->keymap, context, key);
    }
    return action == NO_ACTION || is_outranked(ui, action, key) ? NO_ACTION : action;
}

Key ui_key_for(const Ui *ui, Action action)
{
    const Keymap *keymap = &ui->session->keymap;
    for (int i = 0; i < keymap_key_count(keymap, action); i++)
        if (!is_outranked(ui, action, keymap->keys[action][i]))
            return keymap->keys[action][i];
    return NO_KEY;
}

bool ui_key_is_bound(const Ui *ui, const Input *input)
{
    for (KeyContext context = 0; context < CONTEXT_COUNT; context++)
        if (ui_action(ui, context, input) != NO_ACTION)
            return true;
    return false;
}

Text ui_explain_dead_key(const Ui *ui, const Input *input)
{
    const Key key = ui_plain_key(input);
    const Input small = {INPUT_KEY, key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : NO_KEY};
    Label label = key > '~' && key < KEY_UP_ARROW ? LABEL_KEY_FOREIGN : LABEL_KEY_UNBOUND;
    if (ui_action(ui, CONTEXT_PLAY, &small) != NO_ACTION)
        label = LABEL_KEY_CAPITAL;
    return ui_fill(ui, label, .text = words_key(&ui->words, input->key).bytes);
}

void ui_hint_if_capital(Ui *ui, const Input *input)
{
    const Key key = ui_plain_key(input);
    if (key >= 'A' && key <= 'Z')
        ui->key_hint =
            ui_fill(ui, LABEL_KEY_CAPITAL, .text = words_key(&ui->words, input->key).bytes);
}
