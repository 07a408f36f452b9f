// The pot that stands for the game.
#pragma once

#include "widgets.h"

typedef enum { EMBLEM_WHOLE, EMBLEM_BRIMMING, EMBLEM_BROKEN } Emblem;

enum { EMBLEM_WIDTH = 22, EMBLEM_HEIGHT = 11 };

void draw_emblem(const Ui *ui, Canvas *canvas, Point corner, Emblem emblem);
