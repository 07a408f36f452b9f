// Splits the map into regions, and decides which of them to join.
#include "layout.h"

static bool can_split(Rect area)
{
    return max_int(area.width, area.height) > 2 * MIN_REGION_SIDE;
}

static Region *largest_splittable(Site *site)
{
    Region *largest = NULL;
    for (Region *region = site->regions; region < site->regions + site->region_count; region++)
        if (can_split(region->area) && (!largest || region->area.width * region->area.height >
                                                        largest->area.width * largest->area.height))
            largest = region;
    return largest;
}

// `spare` is how many more regions the map could hold than are wanted. A cut that would waste more
// than that is moved to where it wastes nothing.
static int choose_cut(Rng *rng, int side, int other_side, int *spare)
{
    const int cut = rng_in(rng, (Range){MIN_REGION_SIDE, side - 1 - MIN_REGION_SIDE});
    const int wasted = region_capacity(side, other_side) - region_capacity(cut, other_side) -
                       region_capacity(side - 1 - cut, other_side);
    if (wasted > *spare)
        return cut - (cut + 1) % (MIN_REGION_SIDE + 1);
    *spare -= wasted;
    return cut;
}

// Always splitting the largest region reaches the wanted count without leaving slivers.
void split_regions(Site *site)
{
    const int wanted = rng_in(site->rng, site->dungeon->regions);
    int spare = max_int(0, region_capacity(site->floor->width, site->floor->height) - wanted);
    site->regions[0] = (Region){.area = floor_bounds(site->floor)};
    site->region_count = 1;
    for (Region *region = largest_splittable(site); region && site->region_count < wanted;
         region = largest_splittable(site)) {
        Rect *first = &region->area;
        Rect second = *first;
        const int side = max_int(first->width, first->height);
        const int cut = choose_cut(site->rng, side, min_int(first->width, first->height), &spare);
        if (side == first->width) {
            first->width = cut;
            second.x += cut + 1;
            second.width -= cut + 1;
        } else {
            first->height = cut;
            second.y += cut + 1;
            second.height -= cut + 1;
        }
        site->regions[site->region_count++] = (Region){.area = second};
    }
}

void groups_reset(Groups *groups)
{
    for (int i = 0; i < MAX_REGIONS; i++)
        groups->parent[i] = i;
}

int groups_find(Groups *groups, int region)
{
    while (groups->parent[region] != region)
        region = groups->parent[region] = groups->parent[groups->parent[region]];
    return region;
}

bool groups_join(Groups *groups, int a, int b)
{
    a = groups_find(groups, a);
    b = groups_find(groups, b);
    groups->parent[b] = a;
    return a != b;
}

// Whether b lies just across the gap on that side of a.
static bool faces(Rect a, Rect b, Direction across)
{
    const Point offset = direction_offset(across);
    a.x += 2 * offset.x;
    a.y += 2 * offset.y;
    const Rect shared = rect_intersection(a, b);
    return shared.width > 0 && shared.height > 0;
}

// Lightest first. Inserting keeps equal weights in the order found, on any C library.
static int find_touching(const Site *site, Link *links)
{
    int count = 0;
    for (int a = 0; a < site->region_count; a++) {
        for (int b = 0; b < site->region_count; b++) {
            const Rect from = site->regions[a].area;
            const Rect to = site->regions[b].area;
            const Direction across = faces(from, to, DIR_E) ? DIR_E : DIR_S;
            if (a == b || !faces(from, to, across) || count == MAX_LINKS)
                continue;
            const int weight = abs(rect_centre(from).x - rect_centre(to).x) +
                               abs(rect_centre(from).y - rect_centre(to).y);
            int i = count++;
            for (; i > 0 && links[i - 1].weight > weight; i--)
                links[i] = links[i - 1];
            links[i] = (Link){a, b, across, weight, false};
        }
    }
    return count;
}

// Kruskal's minimum spanning tree, then a share of the other links.
void link_regions(Site *site)
{
    Link touching[MAX_LINKS];
    const int count = find_touching(site, touching);
    Groups groups;
    groups_reset(&groups);
    site->link_count = 0;
    for (int i = 0; i < count; i++) {
        touching[i].loop = !groups_join(&groups, touching[i].a, touching[i].b);
        if (!touching[i].loop)
            site->links[site->link_count++] = touching[i];
    }
    for (int i = 0; i < count; i++)
        if (touching[i].loop && rng_percent(site->rng, site->dungeon->loops))
            site->links[site->link_count++] = touching[i];
}
