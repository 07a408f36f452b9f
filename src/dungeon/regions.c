// Splits the map into regions, and decides which of them to join.
#include "layout.h"

// The least that the region must keep of its width and height.
static Point least_size(const Region *region)
{
    const Rect vault = region->vault ? placement_bounds(region->vault) : (Rect){0};
    return (Point){max_int(vault.width, MIN_REGION_SIDE), max_int(vault.height, MIN_REGION_SIDE)};
}

static bool can_split(const Region *region)
{
    const Point least = least_size(region);
    return region_leaves_room(least.x, least.y, region->area.width, region->area.height);
}

static Region *largest_splittable(Site *site)
{
    Region *largest = NULL;
    for (Region *region = site->regions; region < site->regions + site->region_count; region++)
        if (can_split(region) && (!largest || region->area.width * region->area.height >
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

// Gives what lies beyond the gap.
static Rect cut_in_two(Rect *first, bool across_width, int cut)
{
    Rect second = *first;
    *(across_width ? &first->width : &first->height) = cut;
    *(across_width ? &second.x : &second.y) += cut + 1;
    *(across_width ? &second.width : &second.height) -= cut + 1;
    return second;
}

// The vault keeps one part or the other, and enough of it.
static Rect split_round_vault(Rng *rng, Region *region)
{
    const Point least = least_size(region);
    const Point spare = {region->area.width - least.x, region->area.height - least.y};
    const bool across_width = spare.x >= spare.y;
    const int side = across_width ? region->area.width : region->area.height;
    const int other = rng_in(rng, (Range){MIN_REGION_SIDE, max_int(spare.x, spare.y) - 1});
    if (rng_percent(rng, 50))
        return cut_in_two(&region->area, across_width, side - 1 - other);
    Rect first = region->area;
    region->area = cut_in_two(&first, across_width, other);
    return first;
}

static Rect split(Rng *rng, Region *region, int *spare)
{
    if (region->vault)
        return split_round_vault(rng, region);
    Rect *area = &region->area;
    const int side = max_int(area->width, area->height);
    return cut_in_two(area, side == area->width,
                      choose_cut(rng, side, min_int(area->width, area->height), spare));
}

// A vault after the first takes a new region that can hold it, and another beside it.
static void offer_to_vault(Site *site, Region *region, int *vaults_placed)
{
    region->vault = *vaults_placed < site->vault_count ? &site->vaults[*vaults_placed] : NULL;
    if (region->vault && !can_split(region))
        region->vault = NULL;
    *vaults_placed += region->vault != NULL;
}

// Always splitting the largest region reaches the wanted count without leaving slivers.
void split_regions(Site *site)
{
    const int wanted = rng_in(site->rng, site->dungeon->regions);
    int spare = max_int(0, region_capacity(site->floor->width, site->floor->height) - wanted);
    site->regions[0] = (Region){.area = floor_bounds(site->floor)};
    site->region_count = 1;
    int vaults_placed = 0;
    offer_to_vault(site, &site->regions[0], &vaults_placed);
    // The hero starts in a plain room, so there is always one.
    for (Region *region = largest_splittable(site);
         region && site->region_count < max_int(wanted, vaults_placed + 1);
         region = largest_splittable(site)) {
        Region *added = &site->regions[site->region_count++];
        *added = (Region){.area = split(site->rng, region, &spare)};
        offer_to_vault(site, added, &vaults_placed);
    }
    for (const Region *region = site->regions; region < site->regions + site->region_count;
         region++)
        if (region->vault)
            orient_vault(site, region);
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
            if (a == b || !faces(from, to, across) || count == MAX_LINKS ||
                !region_opens_to(&site->regions[a], across) ||
                !region_opens_to(&site->regions[b], direction_opposite(across)))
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
bool link_regions(Site *site)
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
    const bool spans = site->link_count == site->region_count - 1;
    for (int i = 0; i < count; i++)
        if (touching[i].loop && rng_percent(site->rng, site->dungeon->loops))
            site->links[site->link_count++] = touching[i];
    return spans;
}
