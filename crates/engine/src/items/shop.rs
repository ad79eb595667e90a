//! A shop's sign, keeper and sales, and the stock of one that has a trade.

use crate::base::draw::Address;
use crate::compile::Facet;
use crate::compile::grammar::Root;
use crate::compile::rules::Trade;
use crate::drops::Kill;
use crate::items::{Error, Find, Generator, Request, Shop, Staple, Thing};

impl Generator {
    fn trade_of(&self, id: &str) -> Result<Trade, Error> {
        let trades = &self.rules().trades;
        let unknown = || Error::unknown("trade", id, trades.iter().map(|trade| &*trade.id));
        trades.iter().find(|trade| &*trade.id == id).cloned().ok_or_else(unknown)
    }

    /// The one kill that stocks a shop of this size and trade.
    pub(super) fn stocking(&self, request: &Request, size: &str, trade: &str) -> Result<Kill, Error> {
        let (shop, trade) = (self.shop_of(size)?, self.trade_of(trade)?);
        let unknown = || Error::unknown("shop size", size, trade.stock.keys().map(String::as_str));
        let mut kill = Kill::new(trade.stock.get(size).ok_or_else(unknown)?);
        kill.level = request.recipe.level.or(shop.level);
        kill.theme = request.recipe.filter.get(Facet::Theme).map(str::to_owned);
        Ok(kill)
    }

    /// `finds` are what its trade stocked it with, beside its cards.
    pub(super) fn shop(
        &mut self,
        request: &Request,
        size: &str,
        cards: usize,
        finds: Vec<Find>,
    ) -> Result<Shop, Error> {
        let trade = request.trade.as_deref().map(|trade| self.trade_of(trade)).transpose()?;
        let (mut facts, mut at) = (self.shop_of(size)?.facts, Address::new(&request.seed).path("shop"));
        if let Some(trade) = &trade {
            (facts, at) = (facts | trade.facts, at.path(&trade.id));
        }
        let sold = |position: usize| request.sold.get(&(position as u64)).copied().unwrap_or(0);
        let staple = |(position, thing): (usize, Thing)| {
            let sold = sold(position).min(thing.quantity);
            Staple { name: thing.name, price: thing.worth, left: thing.quantity - sold, sold }
        };
        Ok(Shop {
            name: self.writer.aside(Root::ShopName, facts, at.path("name")),
            keeper: self.writer.aside(Root::Keeper, facts, at.path("keeper")),
            trade: trade.map(|trade| trade.name.to_string()),
            staples: (cards..).zip(finds.into_iter().flat_map(|find| find.things)).map(staple).collect(),
            sold: (0..cards).filter(|&position| sold(position) > 0).collect(),
        })
    }
}
