#include "outlook.h"

void outlook_forget(Outlook *outlook)
{
    outlook->has_forecast = false;
    outlook->trick_count = 0;
}

const Forecast *outlook_forecast(Outlook *outlook, const Game *game)
{
    if (!outlook->has_forecast)
        outlook->forecast = forecast_wait(game);
    outlook->has_forecast = true;
    return &outlook->forecast;
}

Tricks outlook_tricks(Outlook *outlook, const Game *game, CreatureId monster)
{
    for (int i = 0; i < outlook->trick_count; i++)
        if (outlook->tricks[i].monster == monster)
            return outlook->tricks[i].tricks;
    const Tricks tricks = forecast_tricks(game, monster);
    if (outlook->trick_count < REMEMBERED_TRICKS) {
        outlook->tricks[outlook->trick_count].monster = monster;
        outlook->tricks[outlook->trick_count++].tricks = tricks;
    }
    return tricks;
}
